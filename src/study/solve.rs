//! What best play gives from each start, and after each of its moves.

use super::Rows;
use super::pattern::PatternOf;
use super::request::{Question, Setup, Study, THREADS};
use super::status::Failure;
use super::varied::VARY;
use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::{Evaluation, Progress, Solution};
use crate::core::game::{Move, Solver, Starts, Value};
use crate::core::games::Last;
use crate::core::monitor::{Monitor, exact_progress};
use crate::core::text::grouped;
use crate::kits::{BestPlay, Kit};
use crate::players::PlayerError;
use crate::text::Flag;

const BY_LEGAL_MOVE: Flag = Flag::switch(
    "by-move",
    "Give a row for each legal move, with what it gives the player who makes it",
);
const PATTERN: Flag =
    Flag::switch("pattern", "Nim: say which heaps are lost, of any size, and with what period");

pub(crate) const SOLVE: Study = Study {
    name: "solve",
    flags: &[&[BY_LEGAL_MOVE, PATTERN, VARY, THREADS]],
    usual_players: |_| Vec::new(),
    read,
};

/// The most moves that one result lists.
const MOST_LISTED_MOVES: usize = 20_000_000;

struct Solving {
    by_move: bool,
}

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    setup.flags.refuse_both(BY_LEGAL_MOVE, PATTERN)?;
    if setup.flags.has(PATTERN) {
        return Ok(Box::new(PatternOf::new(setup)?));
    }

    Ok(Box::new(Solving { by_move: setup.flags.has(BY_LEGAL_MOVE) }))
}

impl Question for Solving {
    fn no_rows(&self, _: &Setup) -> Option<Rows<'static>> {
        Some(Rows::SolvedStarts(Vec::new()))
    }

    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let (kit, starts) = (setup.kit(), setup.kit.starts().positions());
        // The search gives the length of the game too, so it takes the starts that it can.
        let searched =
            starts.iter().copied().take_while(|&start| kit.check_solvable_from(start).is_ok());
        let progress = exact_progress(monitor, "Solving".to_owned());
        let solution = Starts::new(searched).map(|starts| Solution::watched(&starts, &progress));
        let judge = Judge { kit, solution: solution.transpose().map_err(PlayerError::from)? };

        let (mut solved, mut listed) = (Vec::new(), 0);
        for &position in starts {
            let start = judge.solve(position, self.by_move || starts.len() == 1, &progress)?;
            listed += start.best_moves.len() + start.moves.len();
            if listed > MOST_LISTED_MOVES {
                let limit = grouped(MOST_LISTED_MOVES as u64);
                return Err(format!(
                    "these starts have over {limit} moves to list; give fewer, or ask for --pattern"
                )
                .into());
            }
            solved.push(start);
        }
        Ok(if self.by_move { Rows::SolvedMoves(solved) } else { Rows::SolvedStarts(solved) })
    }
}

pub(crate) struct SolvedStart {
    pub position: Position,
    /// For the player to move.
    pub worth: Worth,
    /// The moves that keep the value.
    pub best_moves: Vec<Move>,
    /// Every legal move, and what it gives the player who makes it. Of several starts, only if asked for.
    pub moves: Vec<(Move, Worth)>,
}

/// What is proved about a position, or a move.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    pub value: Value,
    /// How long the game then lasts. Only the full search gives that.
    pub plies: Option<u32>,
    /// In Nim where the last to move wins. For a move, it is that of what the move leaves.
    pub nim_value: Option<u32>,
}

/// A start, or one of its moves.
pub(crate) struct SolvedRow<'a> {
    pub start: &'a SolvedStart,
    pub chosen: Option<Move>,
    pub worth: Worth,
}

impl SolvedStart {
    pub fn row(&self) -> SolvedRow<'_> {
        SolvedRow { start: self, chosen: None, worth: self.worth }
    }

    pub fn rows_by_move(&self) -> impl Iterator<Item = SolvedRow<'_>> {
        self.moves.iter().map(|&(chosen, worth)| SolvedRow {
            start: self,
            chosen: Some(chosen),
            worth,
        })
    }
}

struct Judge<'a> {
    kit: &'a dyn Kit,
    solution: Option<Solution<AnyGame>>,
}

impl Judge<'_> {
    fn solve(
        &self,
        position: Position,
        lists_moves: bool,
        progress: Progress,
    ) -> Result<SolvedStart, String> {
        let searched = self
            .solution
            .as_ref()
            .and_then(|solution| Some((solution, solution.evaluation(position)?)));
        let mut proved = Vec::new();
        let best = if let Some((solution, Evaluation { value, .. })) = searched {
            BestPlay { value, moves: solution.best_moves(position).unwrap_or_default() }
        } else if let Some(known) = self.kit.best_play(position, &mut Solver::new()) {
            known
        } else {
            proved = self.kit.prove_moves(position, progress)?;
            let value = proved.iter().copied().max().expect("the game is not over");
            let best = position.legal().iter().zip(&proved).filter(|(_, own)| **own == value);
            BestPlay { value, moves: best.map(|(chosen, _)| chosen).collect() }
        };

        let mut moves = Vec::new();
        if lists_moves && position.ended().is_none() {
            for (index, chosen) in position.legal().iter().enumerate() {
                let evaluation =
                    searched.map(|(solution, _)| solution.evaluation_of_move(position, chosen));
                // Theory covers only games without draws.
                let by_theory = if best.moves.binary_search(&chosen).is_ok() {
                    best.value
                } else {
                    Value::Loss
                };
                moves.push((
                    chosen,
                    self.worth(
                        position.after(chosen),
                        evaluation,
                        proved.get(index).copied().unwrap_or(by_theory),
                    ),
                ));
            }
        }
        let worth = self.worth(position, searched.map(|(_, evaluation)| evaluation), best.value);
        Ok(SolvedStart { position, worth, best_moves: best.moves, moves })
    }

    fn worth(&self, position: Position, searched: Option<Evaluation>, otherwise: Value) -> Worth {
        let theory = self.kit.nim_theory().filter(|theory| theory.last == Last::Wins);
        Worth {
            value: searched.map_or(otherwise, |evaluation| evaluation.value),
            plies: searched.map(|evaluation| evaluation.plies),
            nim_value: theory.map(|theory| theory.nim_sum(self.kit.piles(position).into_iter())),
        }
    }
}
