//! A run of games between two players, and its games one by one.

use std::num::NonZeroU64;

use crate::core::agent::Match;
use crate::core::game::{Game, Outcome, Record, Starts};
use crate::core::simulate::Run;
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
    pub(super) fn new<G: Game>(kit: &dyn Kit<G>, pair: Pair<G>, starts: &Starts<G>) -> Self {
        let start = match starts.positions() {
            &[only] => Some(kit.spell_position(only)),
            _ => None,
        };
        let (first, second) = (pair.first.label.clone(), pair.second.label.clone());
        Self { setting: kit.setting(starts), first, second, start }
    }

    pub fn has_same_players(&self, other: &Self) -> bool {
        self.first == other.first && self.second == other.second
    }
}

/// A game of a run.
pub(crate) struct NumberedGame<G: Game> {
    /// Counted from 1.
    pub number: u64,
    pub record: Record<G>,
}

/// Two players, their game, and how many times they play it with which seed.
#[derive(Clone, Copy)]
pub(crate) struct Experiment<'a, G: Game> {
    pub kit: &'a dyn Kit<G>,
    pub pair: Pair<'a, G>,
    pub run: Run<'a>,
}

impl<'a, G: Game> Experiment<'a, G> {
    pub fn pairing(self) -> Pairing {
        Pairing::new(self.kit, self.pair, self.kit.starts())
    }

    pub(super) fn as_match(self) -> Match<'a, G> {
        self.pair.match_from(self.kit.starts())
    }

    /// Every game of the run, in order.
    pub fn games(self) -> impl Iterator<Item = Result<NumberedGame<G>, PlayerError>> {
        self.as_match().games(&self.run).zip(1..).map(move |(played, number)| match played {
            Ok(record) => Ok(NumberedGame { number, record }),
            Err(error) => Err(self.pair.explain(error)),
        })
    }

    /// One game of the run, however late.
    pub fn replay(self, number: NonZeroU64) -> Result<NumberedGame<G>, PlayerError> {
        let played = self.as_match().replay(self.run.seed, number);
        let record = played.map_err(|error| self.pair.explain(error))?;
        Ok(NumberedGame { number: number.get(), record })
    }

    /// The first game of the run with this outcome.
    pub fn find(self, outcome: Outcome) -> Result<Option<NumberedGame<G>>, PlayerError> {
        let found = self.as_match().find_game(&self.run, outcome);
        let found = found.map_err(|error| self.pair.explain(error))?;
        Ok(found.map(|(number, record)| NumberedGame { number: number.get(), record }))
    }
}
