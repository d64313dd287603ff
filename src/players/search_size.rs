//! How far `minimax:` and `mcts:` may search.

use dashu_int::IBig;

use super::general::{GeneralStrategy, MCTS, MINIMAX};
use crate::game::Game;
use crate::text::decimal::{Decimal, Reading};
use crate::text::{grouped, quoted};

const GREATEST_DEPTH: u32 = 10_000;
/// A search of this size holds about 100 MB.
const MOST_PLAYOUTS: u32 = 1_000_000;
/// The most lines of play that minimax may face for one move, in a game too large to solve.
const MOST_LINES: u64 = 1_000_000_000;

pub(super) fn parse_depth(text: &str) -> Result<u32, String> {
    parse_count(text, "depth", GREATEST_DEPTH, &MINIMAX)
}

pub(super) fn parse_playouts(text: &str) -> Result<u32, String> {
    parse_count(text, "number of playouts", MOST_PLAYOUTS, &MCTS)
}

/// Reads `10000`, `10k`, `0.01M`, `1e4` and `10,000`.
fn parse_count(
    text: &str,
    noun: &str,
    most: u32,
    strategy: &GeneralStrategy,
) -> Result<u32, String> {
    let refuse =
        |fault: &str| format!("the {noun} {} {fault}; {}", quoted(text), strategy.advice());
    // A count is whole, so `1.500` is 1500. But `1.500k` is whole in both readings.
    let (digits, power, reading) = if let Some(digits) = text.strip_suffix(['k', 'K']) {
        (digits, 3, Reading::Refuse)
    } else if let Some(digits) = text.strip_suffix(['m', 'M']) {
        (digits, 6, Reading::Refuse)
    } else {
        (text, 0, Reading::Thousands)
    };
    let mut number = match Decimal::parse(digits.trim_end(), |_| reading) {
        Ok(number) if !digits.contains('%') => number,
        _ => return Err(refuse("cannot be read as a count")),
    };
    number.exponent += power;
    if number.digits <= IBig::ZERO {
        return Err(refuse("is too small, as the least is 1"));
    }
    if number.exponent < 0 {
        return Err(refuse("is not a whole number"));
    }
    match number.whole() {
        Some(count) if count <= i64::from(most) => Ok(count as u32),
        _ => Err(refuse(&format!("is past the limit of {}", grouped(most)))),
    }
}

/// Fails, saying what would do, if a search this deep from this start would take too long.
pub(super) fn check_depth<G: Game>(start: G::Position, depth: u32) -> Result<(), String> {
    let deepest = deepest_within_limit::<G>(start, depth);
    if deepest == depth {
        return Ok(());
    }
    Err(format!(
        "minimax:{depth} would face more than {} lines of play for one move, as this game is too \
         large to solve; use minimax:{deepest} at most, or {}",
        grouped(MOST_LINES),
        MCTS.example
    ))
}

/// The greatest depth, up to `wanted`, that stays within [`MOST_LINES`].
///
/// It estimates the lines of play by multiplying the numbers of legal moves along one game, in
/// which each move leaves as many replies as it can.
fn deepest_within_limit<G: Game>(start: G::Position, wanted: u32) -> u32 {
    let replies = |&position: &G::Position| match G::ended(position) {
        Some(_) => 0,
        None => G::legal(position).len(),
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
        let moves = G::legal(position).iter().rev();
        let successors = moves.map(|chosen| G::play_unchecked(position, chosen));
        position = successors.max_by_key(replies).expect("the game has not ended");
    }
    wanted
}
