//! How far `minimax:` and `mcts:` may search.

use super::built_in::{GeneralStrategy, MCTS, MINIMAX};
use crate::core::any_game::Position;
use crate::text::count::parse_count;
use crate::text::grouped;

const GREATEST_DEPTH: u32 = 10_000;
/// A search of this size holds about 100 MB.
const MOST_PLAYOUTS: u32 = 1_000_000;
/// The most lines of play that minimax may face for one move, in a game too large to remember.
const MOST_LINES: u64 = 1_000_000_000;

pub(super) fn parse_depth(text: &str) -> Result<u32, String> {
    parse_size(text, "depth", GREATEST_DEPTH, &MINIMAX)
}

pub(super) fn parse_playouts(text: &str) -> Result<u32, String> {
    parse_size(text, "number of playouts", MOST_PLAYOUTS, &MCTS)
}

fn parse_size(text: &str, noun: &str, most: u32, of: &GeneralStrategy) -> Result<u32, String> {
    match parse_count(text, most.into()) {
        Ok(size) => Ok(size as u32),
        Err(fault) => Err(format!("the {noun} {fault}; {}", of.advice())),
    }
}

/// Fails, saying what would do, if a search this deep from this start would take too long.
pub(super) fn check_depth(start: Position, depth: u32) -> Result<(), String> {
    let deepest = deepest_within_limit(start, depth);
    if deepest == depth {
        return Ok(());
    }
    Err(format!(
        "minimax:{depth} would face more than {} lines of play for one move, as this game is too \
         large to remember; use minimax:{deepest} at most, or {}",
        grouped(MOST_LINES),
        MCTS.example
    ))
}

/// The greatest depth, up to `wanted`, that stays within [`MOST_LINES`].
///
/// It estimates the lines of play by multiplying the numbers of legal moves along one game, in
/// which each move leaves as many replies as it can.
fn deepest_within_limit(start: Position, wanted: u32) -> u32 {
    let replies = |&position: &Position| match position.ended() {
        Some(_) => 0,
        None => position.legal().len(),
    };
    let (mut position, mut lines) = (start, 1);
    for depth in 0..wanted {
        lines *= u64::from(replies(&position));
        if lines == 0 {
            break;
        }
        if lines > MOST_LINES {
            return depth;
        }
        // Of equals, the last is taken. That is the smallest move, which leaves the longest game.
        let moves = position.legal().iter().rev();
        let successors = moves.map(|chosen| position.after(chosen));
        position = successors.max_by_key(replies).expect("the game has not ended");
    }
    wanted
}
