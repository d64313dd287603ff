//! A run of games between two players, either of which may be a bot, and its games one by one.

use std::iter;
use std::num::NonZeroU64;

use crate::game::{Game, Outcome, Record};
use crate::games::Heaps;
use crate::kits::Opening;
use crate::players::{Pair, PlayerError, Roster, on_all_threads};
use crate::simulate::{Run, Simulator, plain, replay};

/// The most games with a bot that are held at a time.
const LIVE_GAMES_AT_ONCE: u64 = 2_048;

/// Who plays what, as results name it.
#[derive(Clone, Debug)]
pub(crate) struct Pairing {
    pub game: &'static str,
    /// The first mover's label, then the second's.
    pub labels: [String; 2],
    pub heaps: Option<Heaps>,
}

impl Pairing {
    pub(super) fn new<G: Roster>(pair: Pair<G>, opening: &Opening<G>) -> Self {
        let labels = pair.0.map(|player| player.label.clone());
        Self { game: G::NAME, labels, heaps: opening.heaps.clone() }
    }
}

pub(crate) struct Contest<'a, G: Game> {
    pub pair: Pair<'a, G>,
    pub opening: &'a Opening<G>,
    pub run: Run<'a>,
}

type Played<G> = Result<Record<G>, PlayerError>;

impl<'a, G: Roster> Contest<'a, G> {
    pub fn pairing(&self) -> Pairing {
        Pairing::new(self.pair, self.opening)
    }

    /// Every game of the run, in order. Stop at the first error.
    pub fn records(&self) -> Result<Box<dyn Iterator<Item = Played<G>> + '_>, PlayerError> {
        let Some(matchup) = self.pair.matchup(&self.opening.starts) else {
            return Ok(Box::new(self.live_records()));
        };
        let mut games = plain::Games::skipping(&matchup, self.run.seed, 0)?;
        Ok(Box::new((0..self.run.games).map(move |_| {
            self.run.played(1)?;
            games.record().map_err(|error| self.pair.explain(error))
        })))
    }

    /// One game of the run, however late.
    pub fn replay(&self, number: NonZeroU64) -> Played<G> {
        let (starts, seed) = (&self.opening.starts, self.run.seed);
        match self.pair.matchup(starts) {
            Some(matchup) => replay(&matchup, seed, number).map_err(|it| self.pair.explain(it)),
            None => self.pair.play_live(starts, seed, number.get()),
        }
    }

    /// The first game of the run with this outcome, and its number.
    pub fn find(&self, outcome: Outcome) -> Result<Option<(u64, Record<G>)>, PlayerError> {
        if let Some(matchup) = self.pair.matchup(&self.opening.starts) {
            return Simulator::new(&matchup, self.run.engine, self.run.games)
                .and_then(|simulator| simulator.find(outcome, &self.run))
                .map_err(|error| self.pair.explain(error));
        }
        for (number, record) in (1..).zip(self.live_records()) {
            let record = record?;
            if record.outcome() == Some(outcome) {
                return Ok(Some((number, record)));
            }
        }
        Ok(None)
    }

    /// Plays ever larger groups of games, so that a search which ends early wastes few.
    pub(super) fn live_records(&self) -> impl Iterator<Item = Played<G>> {
        let mut done = 0;
        let next_group = move || {
            let (first, left) = (done + 1, self.run.games - done);
            let count = (done + rayon::current_num_threads() as u64).min(LIVE_GAMES_AT_ONCE);
            let count = NonZeroU64::new(count.min(left))?.get();
            done += count;
            Some(on_all_threads(count as usize, |index| {
                let number = first + index as u64;
                let record = self.pair.play_live(&self.opening.starts, self.run.seed, number)?;
                self.run.played(1)?;
                Ok(record)
            }))
        };
        iter::from_fn(next_group).flatten()
    }
}
