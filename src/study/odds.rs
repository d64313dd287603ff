//! The odds of two players, of whom an agent is sampled first.

use super::experiment::Pairing;
use super::precision::{lacks_fraction, precision_for};
use crate::agent::Sampling;
use crate::exact::{Odds, OddsByStart};
use crate::game::{Game, Outcome, Seat, Starts};
use crate::kits::Kit;
use crate::players::{Pair, PlayerError};
use crate::strategy::Matchup;

pub(crate) struct PairOdds {
    pub pairing: Pairing,
    /// How an agent was sampled, if there is one.
    pub sampling: Option<Sampling>,
    pub odds: Odds,
}

impl PairOdds {
    pub fn lacks_fractions(&self) -> bool {
        Outcome::ALL.iter().any(|&outcome| lacks_fraction(self.odds.chance(outcome), self.sampling))
    }
}

/// One row for all the starts, or a row for each.
pub(crate) fn pair_odds<G: Game>(
    kit: &dyn Kit<G>,
    pair: Pair<G>,
    sampling: Sampling,
    by_start: bool,
) -> Result<Vec<PairOdds>, PlayerError> {
    let starts = kit.starts();
    let first = pair.first.strategy_from(starts, &[Seat::First], sampling)?;
    let second = pair.second.strategy_from(starts, &[Seat::Second], sampling)?;
    let sampling = pair.has_agent().then_some(sampling);
    let found = OddsByStart::new(&Matchup::new(&first, &second, starts), precision_for(sampling))
        .map_err(|error| pair.explain(error))?;

    let row = |starts: &Starts<G>, odds| PairOdds {
        pairing: Pairing::new(kit, pair, starts),
        sampling,
        odds,
    };
    if !by_start {
        return Ok(vec![row(starts, found.overall())]);
    }
    let mut rows = Vec::new();
    for (index, &start) in starts.positions().iter().enumerate() {
        if let Some(odds) = found.at(index) {
            rows.push(row(&Starts::one(start), odds));
        }
    }
    Ok(rows)
}
