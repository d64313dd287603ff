//! What best play gives in one position, by the quickest means that the game has.

use super::kit::Kit;
use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::Solution;
use crate::core::game::{Move, Solver, Starts, Value};

pub(crate) struct BestPlay {
    /// For the player to move.
    pub value: Value,
    /// Those that keep the value, in ascending order: all of them in a lost position.
    pub moves: Vec<Move>,
}

impl BestPlay {
    /// In a game without draws.
    pub(super) fn of_winning_moves(position: Position, moves: Vec<Move>) -> Self {
        if moves.is_empty() {
            return Self { value: Value::Loss, moves: position.legal().iter().collect() };
        }
        Self { value: Value::Win, moves }
    }
}

impl dyn Kit {
    /// `None` if the position is too large to solve.
    pub fn best_play(&self, position: Position, solver: &mut Solver<AnyGame>) -> Option<BestPlay> {
        if let Some(value) = position.ended() {
            return Some(BestPlay { value, moves: Vec::new() });
        }
        if let Some(known) = self.by_theory(position) {
            return Some(known);
        }
        if self.check_small_from(position).is_ok() {
            return Some(BestPlay {
                value: solver.value(position),
                moves: solver.best_moves(position),
            });
        }
        // Solving a large game afresh on all threads is quicker than the solver's search.
        self.check_solvable_from(position).ok()?;
        let solution = Solution::<AnyGame>::new(&Starts::one(position)).ok()?;
        Some(BestPlay { value: solution.value(position)?, moves: solution.best_moves(position)? })
    }
}
