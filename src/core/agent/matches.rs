//! Games between two contestants, either of which may be an agent.

use std::iter;
use std::num::NonZeroU64;

use super::ask::Contestant;
use super::live_game::LiveGame;
use super::threads::share_out;
use crate::core::error::Error;
use crate::core::game::{Game, Outcome, Record, Starts};
use crate::core::simulate::{self, Lister, Run, Simulator, Tally, Uncompiled, by_the_rules};
use crate::core::strategy::Matchup;

/// The most live games that are held in memory at a time.
const LIVE_GAMES_AT_ONCE: u64 = 2_048;

/// A [`Matchup`] in which either player may be an [`Agent`](crate::Agent).
///
/// Two strategies play the same games as their matchup, on the same engines. With an agent, the
/// games are played live: move by move, on all the threads of rayon's current pool.
///
/// Every method fails if a strategy has no move, a move is illegal, an agent fails, or the run is
/// cancelled. Of several live games that fail, the earliest gives the error.
///
/// ```
/// use nimtris::{Agent, AgentError, Contestant, Match, Outcome, Run};
/// use nimtris::{Heap, Heaps, Move, Nim, Smart};
///
/// struct TakeOne;
///
/// impl Agent<Nim> for TakeOne {
///     fn ask(&self, _: Heap, _: u32) -> Result<Move, AgentError> {
///         Ok(Move::new(1))
///     }
/// }
///
/// let starts = "3..4".parse::<Heaps>()?.starts();
/// let pairing = Match::new(Contestant::Agent(&TakeOne), Contestant::Strategy(&Smart), &starts);
/// let run = Run::new(100).seed(7);
/// assert!(pairing.matchup().is_none());
/// assert_eq!(pairing.simulate(&run)?.games(), 100);
/// assert_eq!(pairing.games(&run).count(), 100);
///
/// // Taking one marble loses from heap 3, and wins from heap 4.
/// let by_start = pairing.simulate_by_start(&run).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(by_start[0].count(Outcome::SecondWins), 100);
/// assert_eq!(by_start[1].count(Outcome::FirstWins), 100);
///
/// let (number, loss) = pairing.find_game(&run, Outcome::SecondWins)?.unwrap();
/// assert_eq!(pairing.replay(7, number)?, loss);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Match<'a, G: Game> {
    seats: [Contestant<'a, G>; 2],
    starts: &'a Starts<G>,
    uncompiled: Uncompiled<G>,
}

impl<'a, G: Game> Match<'a, G> {
    /// `first` makes the first move of every game.
    pub fn new(first: Contestant<'a, G>, second: Contestant<'a, G>, starts: &'a Starts<G>) -> Self {
        Self::with_engine([first, second], starts, by_the_rules)
    }

    /// The same, where `uncompiled` plays two strategies that get no compiled table.
    pub(crate) fn with_engine(
        seats: [Contestant<'a, G>; 2],
        starts: &'a Starts<G>,
        uncompiled: Uncompiled<G>,
    ) -> Self {
        Self { seats, starts, uncompiled }
    }

    /// The matchup, which exact work needs, if both contestants are strategies.
    pub fn matchup(&self) -> Option<Matchup<'a, G>> {
        match self.seats {
            [Contestant::Strategy(first), Contestant::Strategy(second)] => {
                Some(Matchup::new(first, second, self.starts))
            }
            _ => None,
        }
    }

    /// Plays the games of a run, and counts how they end.
    pub fn simulate(&self, run: &Run<'_>) -> Result<Tally, Error> {
        if let Some(matchup) = self.matchup() {
            return Simulator::new(&matchup, run, run.games, self.uncompiled)?.tally(run);
        }
        let mut tally = Tally::default();
        for game in self.live_games(*run) {
            let outcome = game?.outcome().expect("a live game is played to its end");
            tally = tally + Tally::of(outcome, 1);
        }
        Ok(tally)
    }

    /// For each start in turn, the tally of the whole run from that start alone. Nothing follows
    /// an error.
    pub fn simulate_by_start(
        self,
        run: &Run<'a>,
    ) -> Box<dyn Iterator<Item = Result<Tally, Error>> + 'a> {
        if let Some(matchup) = self.matchup() {
            return match Simulator::tally_by_start(&matchup, *run, self.uncompiled) {
                Ok(tallies) => Box::new(tallies),
                Err(error) => Box::new(iter::once(Err(error))),
            };
        }
        let run = *run;
        let from = move |&start| Match { starts: &Starts::one(start), ..self }.simulate(&run);
        Box::new(simulate::until_error(self.starts.positions().iter().map(from)))
    }

    /// The games of a run, in order. Each is reported to the run's progress callback, and nothing
    /// follows an error.
    pub fn games(self, run: &Run<'a>) -> Box<dyn Iterator<Item = Result<Record<G>, Error>> + 'a> {
        let run = *run;
        let Some(matchup) = self.matchup() else {
            return Box::new(self.live_games(run));
        };
        let games = (0..run.games).zip(simulate::games(&matchup, run.seed));
        Box::new(simulate::until_error(games.map(move |(_, game)| {
            let record = game?;
            run.played(1)?;
            Ok(record)
        })))
    }

    /// One game of the run with this seed, counted from 1, however late it comes.
    pub fn replay(&self, seed: u64, game_number: NonZeroU64) -> Result<Record<G>, Error> {
        match self.matchup() {
            Some(matchup) => simulate::replay(&matchup, seed, game_number),
            None => self.play_live(seed, game_number.get()),
        }
    }

    /// The first game of the run with this outcome, and its number, if there is one.
    pub fn find_game(
        &self,
        run: &Run<'_>,
        outcome: Outcome,
    ) -> Result<Option<(NonZeroU64, Record<G>)>, Error> {
        if let Some(matchup) = self.matchup() {
            return Simulator::new(&matchup, run, run.games, self.uncompiled)?.find(outcome, run);
        }
        let mut number = NonZeroU64::MIN;
        for game in self.live_games(*run) {
            let record = game?;
            if record.outcome() == Some(outcome) {
                return Ok(Some((number, record)));
            }
            number = number.saturating_add(1);
        }
        Ok(None)
    }

    /// Plays ever larger groups of games, so that a search which ends early wastes few.
    fn live_games(self, run: Run<'_>) -> impl Iterator<Item = Result<Record<G>, Error>> {
        let needs_order = |seat| matches!(seat, Contestant::Agent(agent) if agent.needs_order());
        let in_order = self.seats.into_iter().any(needs_order);
        let mut played = 0;
        let groups = iter::from_fn(move || {
            if played == run.games {
                return None;
            }
            let threads = if in_order { 1 } else { rayon::current_num_threads() as u64 };
            let count = (played + threads).min(LIVE_GAMES_AT_ONCE).min(run.games - played);
            let first_number = played + 1;
            played += count;
            Some(share_out(count as usize, in_order, |index| {
                let record = self.play_live(run.seed, first_number + index as u64)?;
                run.played(1)?;
                Ok(record)
            }))
        });
        simulate::until_error(groups.flatten())
    }

    /// The games of the run, in order, for a list that is filled again and again.
    pub(crate) fn lister(self, run: &Run<'a>) -> Result<Lister<'a, G>, Error> {
        let run = *run;
        let Some(matchup) = self.matchup() else {
            let mut games = self.live_games(run);
            return Ok(Box::new(move |list, count| {
                games
                    .by_ref()
                    .take(count as usize)
                    .try_for_each(|game| game.map(|game| list.push(&game)))
            }));
        };
        let mut add = simulate::lister(&matchup, &run)?;
        Ok(Box::new(move |list, count| {
            add(list, count)?;
            run.played(count)
        }))
    }

    fn play_live(&self, seed: u64, number: u64) -> Result<Record<G>, Error> {
        let mut game = LiveGame::new(self.starts, seed, number);
        while G::ended(game.position()).is_none() {
            let chosen = game.choose(self.seats[game.seat() as usize])?;
            game.play(chosen)?;
        }
        Ok(game.record())
    }
}
