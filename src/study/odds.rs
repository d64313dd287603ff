//! The odds of two players, of whom a bot is sampled first.

use super::{Pairing, precision_for};
use crate::exact::{Odds, OddsByStart};
use crate::game::{Outcome, Seat};
use crate::kits::Opening;
use crate::players::{Pair, PlayerError, Roster, Sampling, Scope};
use crate::strategy::Matchup;

pub(crate) struct PairOdds {
    pub pairing: Pairing,
    /// How a bot was sampled, if there is one.
    pub sampling: Option<Sampling>,
    pub odds: Odds,
}

impl PairOdds {
    /// Whether the fractions went past the budget of work.
    pub fn lacks_fractions(&self) -> bool {
        let lacks = |outcome| self.odds.chance(outcome).fraction().is_none();
        self.sampling.is_none() && Outcome::ALL.into_iter().any(lacks)
    }
}

/// The odds over all the starts, and from each.
pub(crate) fn pair_odds<G: Roster>(
    pair: Pair<G>,
    opening: &Opening<G>,
    sampling: Sampling,
) -> Result<(PairOdds, Vec<PairOdds>), PlayerError> {
    let starts = &opening.starts;
    let policy = |seat| pair.0[seat as usize].policy(Scope::Reachable(starts, &[seat]), sampling);
    let (first, second) = (policy(Seat::First)?, policy(Seat::Second)?);
    let matchup = Matchup::new(first.strategy(), second.strategy(), starts);

    let sampling = pair.has_bot().then_some(sampling);
    let found =
        OddsByStart::new(&matchup, precision_for(sampling)).map_err(|it| pair.explain(it))?;
    let row = |opening: &Opening<G>, odds| PairOdds {
        pairing: Pairing::new(pair, opening),
        sampling,
        odds,
    };
    let each = starts.positions().iter().enumerate();
    let each = each.filter_map(|(index, &start)| Some(row(&Opening::at(start), found.at(index)?)));
    Ok((row(opening, found.overall()), each.collect()))
}
