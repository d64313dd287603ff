//! How an experiment's games ended, with the exact chances beside them.

use super::experiment::{Experiment, Pairing};
use crate::core::agent::Sampling;
use crate::core::exact::{Odds, OddsByStart, Precision, UNWATCHED};
use crate::core::game::{Game, Outcome, Starts};
use crate::core::simulate::Tally;
use crate::players::PlayerError;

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
    pub(super) fn computed(&self, outcome: Outcome) -> Option<f64> {
        self.odds.as_ref().map(|odds| odds.chance(outcome).rate())
    }
}

impl<G: Game> Experiment<'_, G> {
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
        let is_small = |start: &G::Position| self.kit.check_small_from(*start).is_ok();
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

    fn odds_from(self, starts: &Starts<G>) -> Option<OddsByStart> {
        let matchup = self.pair.match_from(starts).matchup()?;
        OddsByStart::new(&matchup, Precision::Floats, UNWATCHED).ok()
    }
}
