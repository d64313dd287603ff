//! Hints, and the review of a lost game. They are exact where the position can be solved.
//! Elsewhere they look one move ahead for each player, and claim no more than that shows.

use super::phrases;
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Solver, Turn, Value};
use crate::kits::{Coach, Kit};
use crate::text::Phrase;

pub(super) fn hint(
    kit: &dyn Kit,
    coach: &dyn Coach,
    position: Position,
    solver: &mut Solver<AnyGame>,
) -> Phrase {
    if let Some(best) = kit.best_play(position, solver) {
        return coach.hint(position, best);
    }
    let (wins, safe) = (immediate_wins(position), safe_moves(position));
    if !wins.is_empty() {
        phrases::hint_of_a_win(&coach.name_moves(position, &wins))
    } else if safe.is_empty() {
        phrases::hint_of_no_defence()
    } else if safe.len() < position.legal().len() as usize {
        phrases::hint_of_a_block(&coach.name_moves(position, &safe))
    } else {
        phrases::hint_of_nothing()
    }
}

/// Goes back through the person's turns, to the last one at which the game was not yet lost.
pub(super) fn review(
    kit: &dyn Kit,
    coach: &dyn Coach,
    turns: &[Turn<AnyGame>],
    solver: &mut Solver<AnyGame>,
) -> Phrase {
    for (index, turn) in turns.iter().enumerate().rev() {
        let Some(best) = kit.best_play(turn.position, solver) else {
            return review_unsolved(coach, turn, index + 1 == turns.len());
        };
        if best.value != Value::Loss {
            return coach.blunder(turn, &best.moves);
        }
    }
    phrases::lost_from_start()
}

/// Reviews the person's last turn that is too large to solve. At all later ones the game was lost.
fn review_unsolved(coach: &dyn Coach, turn: &Turn<AnyGame>, is_last: bool) -> Phrase {
    let nth = turn.ply.div_ceil(2);
    let name = |moves: &[Move]| coach.name_moves(turn.position, moves);
    let (wins, safe) = (immediate_wins(turn.position), safe_moves(turn.position));
    if !wins.is_empty() {
        phrases::missed_win(nth, &name(&wins))
    } else if is_last && !safe.is_empty() {
        phrases::missed_block(nth, &name(&safe))
    } else if is_last {
        phrases::lost_by_move(nth)
    } else {
        phrases::lost_by_move(nth + 1)
    }
}

/// The moves that end the game with a win.
fn immediate_wins(position: Position) -> Vec<Move> {
    let wins = |&chosen: &Move| position.after(chosen).ended() == Some(Value::Loss);
    position.legal().iter().filter(wins).collect()
}

/// The moves that neither lose at once, nor let the opponent win at once.
fn safe_moves(position: Position) -> Vec<Move> {
    let mut safe = Vec::new();
    for chosen in position.legal().iter() {
        let next = position.after(chosen);
        let is_safe = match next.ended() {
            Some(opponents_result) => opponents_result != Value::Win,
            None => immediate_wins(next).is_empty(),
        };
        if is_safe {
            safe.push(chosen);
        }
    }
    safe
}
