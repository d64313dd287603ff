//! The odds of two players, of whom an agent is sampled first.

use super::experiment::Pairing;
use super::precision::{lacks_fraction, precision_for};
use crate::core::agent::Sampling;
use crate::core::exact::{Odds, OddsByStart, odds_by_first_move};
use crate::core::game::{Game, Move, Outcome, Seat, Starts};
use crate::core::monitor::exact_progress;
use crate::core::strategy::Matchup;
use crate::kits::{Kit, Spelling};
use crate::players::{Pair, PlayerError};
use crate::text::squeezed;

pub(crate) struct PairOdds {
    pub pairing: Pairing,
    /// How an agent was sampled, if there is one.
    pub sampling: Option<Sampling>,
    /// The move with which the first player is made to open, if any.
    pub first_move: Option<FirstMove>,
    pub odds: Odds,
}

pub(crate) struct FirstMove {
    pub chosen: Move,
    pub spelling: Spelling,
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
    let sampling = if pair.has_agent() { Some(sampling) } else { None };
    let progress = exact_progress(pair.first.monitor, title(pair));
    let matchup = Matchup::new(&first, &second, starts);
    let found = OddsByStart::new(&matchup, precision_for(sampling), &progress)
        .map_err(|error| pair.explain(error))?;

    let row = |starts: &Starts<G>, odds| PairOdds {
        pairing: Pairing::new(kit, pair, starts),
        sampling,
        first_move: None,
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

/// A row for each legal move in a start where the game is not over. The first player is made to
/// open with that move, and then plays as it likes.
pub(crate) fn pair_odds_by_move<G: Game>(
    kit: &dyn Kit<G>,
    pair: Pair<G>,
    sampling: Sampling,
    start: G::Position,
) -> Result<Vec<PairOdds>, PlayerError> {
    let starts = Starts::one(start);
    let after_first_move = G::legal(start).iter().map(|chosen| G::play_unchecked(start, chosen));
    let after_first_move = Starts::new(after_first_move).expect("the game is not over");
    // From there on, the first player is the second to move.
    let first = pair.first.strategy_from(&after_first_move, &[Seat::Second], sampling)?;
    let second = pair.second.strategy_from(&starts, &[Seat::Second], sampling)?;
    let sampling = if pair.has_agent() { Some(sampling) } else { None };
    let progress = exact_progress(pair.first.monitor, title(pair));
    let found = odds_by_first_move(&first, &second, start, precision_for(sampling), &progress)
        .map_err(|error| pair.explain(error))?;

    let mut rows = Vec::new();
    for (chosen, odds) in found {
        rows.push(PairOdds {
            pairing: Pairing::new(kit, pair, &starts),
            sampling,
            first_move: Some(FirstMove { chosen, spelling: kit.spell_move(start, chosen) }),
            odds,
        });
    }
    Ok(rows)
}

/// What the progress bar calls the work.
fn title<G: Game>(pair: Pair<G>) -> String {
    format!("{} v {}", squeezed(&pair.first.label, 19), squeezed(&pair.second.label, 19))
}
