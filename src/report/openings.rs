//! How well each built-in Tris strategy does against the random one, by its first cell.

use super::plan::Plan;
use crate::core::game::{Move, Outcome};
use crate::players::{Pair, PlayerError};
use crate::study::odds::{PairOdds, pair_odds_by_move};

/// One strategy, made to open in each cell in turn.
pub(super) struct Openings {
    pub strategy: &'static str,
    /// In reading order.
    pub by_cell: Vec<PairOdds>,
}

impl Openings {
    /// A user's table need not have rows for the games that it would never begin, so only the
    /// built-in strategies are studied.
    pub fn study(plan: &Plan) -> Result<Vec<Self>, PlayerError> {
        let (game, start) = (plan.tris.about(), plan.tris.starts().positions()[0]);
        let random = plan.load(plan.tris, game.random)?;
        let mut all = Vec::new();
        for (built_in, player) in game.listed().zip(plan.tris_players) {
            let pair = Pair { first: player, second: &random };
            let by_cell = pair_odds_by_move(plan.tris, pair, plan.sampling, start)?;
            all.push(Self { strategy: built_in.name, by_cell });
        }
        Ok(all)
    }

    /// The chance to win after opening in each cell.
    pub fn wins(&self) -> Vec<(Move, f64)> {
        let mut wins = Vec::new();
        for row in &self.by_cell {
            if let Some(first_move) = &row.first_move {
                wins.push((first_move.chosen, row.odds.chance(Outcome::FirstWins).rate()));
            }
        }
        wins
    }

    pub fn best_chance(&self) -> f64 {
        self.wins().into_iter().map(|(_, chance)| chance).fold(0.0, f64::max)
    }

    /// The chances come from fractions, so those that are equal have equal floats.
    pub fn best_cells(&self) -> Vec<Move> {
        let best = self.best_chance();
        self.wins()
            .into_iter()
            .filter(|&(_, chance)| chance == best)
            .map(|(cell, _)| cell)
            .collect()
    }
}
