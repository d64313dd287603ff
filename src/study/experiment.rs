//! A run of games between two players: how they ended, with the exact chances, and each game alone.

use std::num::NonZeroU64;

use super::status::Failure;
use crate::core::agent::{Match, Sampling};
use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::{Odds, OddsByStart, Precision, UNWATCHED};
use crate::core::game::{Outcome, Record, Starts};
use crate::core::simulate::{GameList, Run, Tally};
use crate::kits::{Kit, Setting, Spelling};
use crate::players::{Pair, PlayerError};

/// Who plays what, as results name it.
#[derive(Clone, Debug)]
pub(crate) struct Pairing {
    pub setting: Setting,
    pub first: String,
    pub second: String,
    /// The start, if there is only one.
    pub start: Option<Spelling>,
}

impl Pairing {
    pub fn new(kit: &dyn Kit, pair: Pair, starts: &Starts<AnyGame>) -> Self {
        let start = match starts.positions() {
            &[only] => Some(kit.spell_position(only)),
            _ => None,
        };
        let (first, second) = (pair.first.label.clone(), pair.second.label.clone());
        Self { setting: kit.setting(starts), first, second, start }
    }

    pub fn without_players(kit: &dyn Kit) -> Self {
        Self {
            setting: kit.setting(kit.starts()),
            first: String::new(),
            second: String::new(),
            start: None,
        }
    }

    pub fn has_same_players(&self, other: &Self) -> bool {
        self.first == other.first && self.second == other.second
    }
}

/// A game of a run.
pub(crate) struct NumberedGame {
    /// Counted from 1.
    pub number: u64,
    pub record: Record<AnyGame>,
}

pub(crate) type TakeGames<'t> = dyn FnMut(&GameList<AnyGame>) -> Result<(), Failure> + 't;

/// Calling it plays the games, and hands them over so many at a time.
pub(crate) type GameStream<'a> = Box<dyn FnOnce(usize, &mut TakeGames) -> Result<(), Failure> + 'a>;

impl NumberedGame {
    pub fn in_list(list: &GameList<AnyGame>, index: usize) -> Self {
        let (start, moves, _) = list.game(index);
        Self { number: list.earlier + index as u64 + 1, record: Record::new(start, moves.to_vec()) }
    }
}

/// Two players, their game, and how many times they play it with which seed.
#[derive(Clone, Copy)]
pub(crate) struct Experiment<'a> {
    pub kit: &'a dyn Kit,
    pub pair: Pair<'a>,
    pub run: Run<'a>,
}

impl<'a> Experiment<'a> {
    pub fn pairing(self) -> Pairing {
        Pairing::new(self.kit, self.pair, self.kit.starts())
    }

    pub(super) fn as_match(self) -> Match<'a, AnyGame> {
        self.pair.match_from(self.kit.starts())
    }

    /// Every game of the run, in order.
    pub fn games(self) -> impl Iterator<Item = Result<Record<AnyGame>, PlayerError>> {
        self.as_match()
            .games(&self.run)
            .map(move |played| played.map_err(|error| self.pair.explain(error)))
    }

    /// Hands over every game of the run, in order, so many at a time.
    pub fn list_games(self, at_once: usize, take: &mut TakeGames) -> Result<(), Failure> {
        let mut add =
            self.as_match().lister(&self.run).map_err(|error| self.pair.explain(error))?;
        let mut list = GameList::new();
        while list.earlier < self.run.games {
            let count = (self.run.games - list.earlier).min(at_once as u64);
            add(&mut list, count).map_err(|error| self.pair.explain(error))?;
            take(&list)?;
            list.clear();
        }
        Ok(())
    }

    /// One game of the run, however late.
    pub fn replay(self, number: NonZeroU64) -> Result<NumberedGame, PlayerError> {
        let played = self.as_match().replay(self.run.seed, number);
        let record = played.map_err(|error| self.pair.explain(error))?;
        Ok(NumberedGame { number: number.get(), record })
    }

    /// The first game of the run with this outcome.
    pub fn find(self, outcome: Outcome) -> Result<Option<NumberedGame>, PlayerError> {
        let found = self.as_match().find_game(&self.run, outcome);
        let found = found.map_err(|error| self.pair.explain(error))?;
        Ok(found.map(|(number, record)| NumberedGame { number: number.get(), record }))
    }
}

pub(crate) struct WinRates {
    pub pairing: Pairing,
    pub seed: u64,
    pub tally: Tally,
    /// How an agent was sampled, if its table played in its place.
    pub sampling: Option<Sampling>,
    /// Unknown for an agent that played live, and in a game too large to work out unasked.
    odds: Option<Odds>,
}

impl WinRates {
    /// The true chance. A sample gives none, since an agent may differ from its table.
    pub fn exact(&self, outcome: Outcome) -> Option<f64> {
        if self.sampling.is_some() { None } else { self.computed(outcome) }
    }

    /// The mean length of a game between the strategies that played.
    pub fn mean_plies(&self) -> Option<f64> {
        self.odds.as_ref().map(Odds::mean_plies)
    }

    /// The chance for the strategies that played, even if one is the table of a sample.
    pub(in crate::study) fn computed(&self, outcome: Outcome) -> Option<f64> {
        self.odds.as_ref().map(|odds| odds.chance(outcome).rate())
    }
}

impl Experiment<'_> {
    pub fn win_rates(self) -> Result<WinRates, PlayerError> {
        let tally =
            self.as_match().simulate(&self.run).map_err(|error| self.pair.explain(error))?;
        Ok(WinRates {
            pairing: self.pairing(),
            seed: self.run.seed,
            tally,
            sampling: None,
            odds: self.exact(),
        })
    }

    /// For each start, the row that an experiment from that start alone would give.
    pub fn win_rates_by_start(self) -> impl Iterator<Item = Result<WinRates, PlayerError>> {
        let starts = self.kit.starts().positions();
        let is_small = |start: &Position| self.kit.check_small_from(*start).is_ok();
        let small_starts = Starts::new(starts.iter().copied().take_while(is_small));
        let exact = small_starts.and_then(|starts| self.odds_from(&starts));

        self.as_match().simulate_by_start(&self.run).enumerate().map(move |(index, tally)| {
            Ok(WinRates {
                pairing: Pairing::new(self.kit, self.pair, &Starts::one(starts[index])),
                seed: self.run.seed,
                tally: tally.map_err(|error| self.pair.explain(error))?,
                sampling: None,
                odds: exact.as_ref().and_then(|odds| odds.at(index)),
            })
        })
    }

    /// The exact chances, where they can be had.
    pub fn exact(self) -> Option<Odds> {
        self.kit.check_small().ok()?;
        Some(self.odds_from(self.kit.starts())?.overall())
    }

    fn odds_from(self, starts: &Starts<AnyGame>) -> Option<OddsByStart> {
        let matchup = self.pair.match_from(starts).matchup()?;
        OddsByStart::new(&matchup, Precision::Floats, UNWATCHED).ok()
    }
}
