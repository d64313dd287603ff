//! What best play gives from each start, and after each of its moves.

use super::Rows;
use super::request::{Question, Setup, Study, THREADS};
use super::status::Failure;
use crate::core::any_game::{AnyGame, Position};
use crate::core::error::Error;
use crate::core::exact::{Evaluation, Solution};
use crate::core::game::{Move, Starts};
use crate::core::monitor::{Monitor, exact_progress};
use crate::players::PlayerError;
use crate::text::Flag;

const BY_LEGAL_MOVE: Flag = Flag::switch(
    "by-move",
    "Give a row for each legal move, with what it gives the player who makes it",
);

pub(crate) const SOLVE: Study = Study {
    name: "solve",
    flags: &[&[BY_LEGAL_MOVE, THREADS]],
    usual_players: |_| Vec::new(),
    read,
};

struct Solving {
    by_move: bool,
}

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    setup.kit().check_solvable()?;
    Ok(Box::new(Solving { by_move: setup.flags.has(BY_LEGAL_MOVE) }))
}

impl Question for Solving {
    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let starts = solve(setup.kit.starts(), monitor).map_err(PlayerError::from)?;
        Ok(if self.by_move { Rows::SolvedMoves(starts) } else { Rows::SolvedStarts(starts) })
    }
}

pub(crate) struct SolvedStart {
    pub position: Position,
    /// For the player to move.
    pub evaluation: Evaluation,
    /// The moves that keep the value.
    pub best_moves: Vec<Move>,
    /// Every legal move, and what it gives the player who makes it. Empty if the game is over.
    pub moves: Vec<(Move, Evaluation)>,
}

/// A start, or one of its moves.
pub(crate) struct SolvedRow<'a> {
    pub start: &'a SolvedStart,
    pub chosen: Option<Move>,
    pub evaluation: Evaluation,
}

impl SolvedStart {
    pub fn row(&self) -> SolvedRow<'_> {
        SolvedRow { start: self, chosen: None, evaluation: self.evaluation }
    }

    pub fn rows_by_move(&self) -> impl Iterator<Item = SolvedRow<'_>> {
        self.moves.iter().map(|&(chosen, evaluation)| SolvedRow {
            start: self,
            chosen: Some(chosen),
            evaluation,
        })
    }
}

/// Solves each start, in order.
fn solve(starts: &Starts<AnyGame>, monitor: &dyn Monitor) -> Result<Vec<SolvedStart>, Error> {
    let solution = Solution::watched(starts, &exact_progress(monitor, "Solving".to_owned()))?;
    let mut solved = Vec::new();
    for &position in starts.positions() {
        let mut moves = Vec::new();
        if position.ended().is_none() {
            for chosen in position.legal().iter() {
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
