//! Hints, and the review of a lost game. They are exact where the position can be solved.
//! Elsewhere they look one move ahead for each player, and claim no more than that shows.

use super::phrases;
use crate::core::game::{Game, Move, Solver, Turn, Value};
use crate::kits::Kit;
use crate::text::Phrase;

pub(super) fn hint<G: Game>(
    kit: &dyn Kit<G>,
    position: G::Position,
    solver: &mut Solver<G>,
) -> Phrase {
    if kit.check_solvable_from(position).is_ok() {
        return kit.coach().hint(position, solver);
    }
    let (wins, safe) = (immediate_wins::<G>(position), safe_moves::<G>(position));
    if !wins.is_empty() {
        phrases::hint_of_a_win(&kit.coach().name_moves(position, &wins))
    } else if safe.is_empty() {
        phrases::hint_of_no_defence()
    } else if safe.len() < G::legal(position).len() as usize {
        phrases::hint_of_a_block(&kit.coach().name_moves(position, &safe))
    } else {
        phrases::hint_of_nothing()
    }
}

/// Goes back through the person's turns, to the last one at which the game was not yet lost.
pub(super) fn review<G: Game>(
    kit: &dyn Kit<G>,
    turns: &[Turn<G>],
    solver: &mut Solver<G>,
) -> Phrase {
    for (index, turn) in turns.iter().enumerate().rev() {
        if kit.check_solvable_from(turn.position).is_err() {
            return review_unsolved(kit, turn, index + 1 == turns.len());
        }
        let (value, best_moves) = kit.coach().best_play(turn.position, solver);
        if value != Value::Loss {
            return kit.coach().blunder(turn, &best_moves);
        }
    }
    phrases::lost_from_start()
}

/// Reviews the person's last turn that is too large to solve. At all later ones the game was lost.
fn review_unsolved<G: Game>(kit: &dyn Kit<G>, turn: &Turn<G>, is_last: bool) -> Phrase {
    let nth = turn.ply.div_ceil(2);
    let name = |moves: &[Move]| kit.coach().name_moves(turn.position, moves);
    let (wins, safe) = (immediate_wins::<G>(turn.position), safe_moves::<G>(turn.position));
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
fn immediate_wins<G: Game>(position: G::Position) -> Vec<Move> {
    let wins = |&chosen: &Move| G::ended(G::play_unchecked(position, chosen)) == Some(Value::Loss);
    G::legal(position).iter().filter(wins).collect()
}

/// The moves that neither lose at once, nor let the opponent win at once.
fn safe_moves<G: Game>(position: G::Position) -> Vec<Move> {
    let mut safe = Vec::new();
    for chosen in G::legal(position).iter() {
        let next = G::play_unchecked(position, chosen);
        let is_safe = match G::ended(next) {
            Some(opponents_result) => opponents_result != Value::Win,
            None => immediate_wins::<G>(next).is_empty(),
        };
        if is_safe {
            safe.push(chosen);
        }
    }
    safe
}
