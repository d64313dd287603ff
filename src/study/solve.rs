//! What best play gives from each start, and after each of its moves.

use crate::core::error::Error;
use crate::core::exact::{Evaluation, Solution};
use crate::core::game::{Game, Move, Starts};
use crate::core::monitor::{Monitor, exact_progress};

pub(crate) struct SolvedStart<G: Game> {
    pub position: G::Position,
    /// For the player to move.
    pub evaluation: Evaluation,
    /// The moves that keep the value.
    pub best_moves: Vec<Move>,
    /// Every legal move, and what it gives the player who makes it. Empty if the game is over.
    pub moves: Vec<(Move, Evaluation)>,
}

/// A start, or one of its moves.
pub(crate) struct SolvedRow<'a, G: Game> {
    pub start: &'a SolvedStart<G>,
    pub chosen: Option<Move>,
    pub evaluation: Evaluation,
}

impl<G: Game> SolvedStart<G> {
    pub fn row(&self) -> SolvedRow<'_, G> {
        SolvedRow { start: self, chosen: None, evaluation: self.evaluation }
    }

    pub fn rows_by_move(&self) -> impl Iterator<Item = SolvedRow<'_, G>> {
        self.moves.iter().map(|&(chosen, evaluation)| SolvedRow {
            start: self,
            chosen: Some(chosen),
            evaluation,
        })
    }
}

/// Solves each start, in order.
pub(crate) fn solve<G: Game>(
    starts: &Starts<G>,
    monitor: &dyn Monitor,
) -> Result<Vec<SolvedStart<G>>, Error> {
    let solution = Solution::watched(starts, &exact_progress(monitor, "Solving".to_owned()))?;
    let mut solved = Vec::new();
    for &position in starts.positions() {
        let mut moves = Vec::new();
        if G::ended(position).is_none() {
            for chosen in G::legal(position).iter() {
                moves.push((chosen, solution.evaluation_of_move(position, chosen)));
            }
        }
        solved.push(SolvedStart {
            position,
            evaluation: solution.evaluation(position).expect("every start is solved"),
            best_moves: solution.best_moves(position).expect("every start is solved"),
            moves,
        });
    }
    Ok(solved)
}
