//! The parameters of the strategies that fit any game: the chance of `noisy:`, and how far `minimax:`
//! and `mcts:` may search.

use std::fmt;

use dashu_int::IBig;

use super::built_in::{GeneralStrategy, MCTS, MINIMAX};
use crate::core::any_game::Position;
use crate::core::strategy::Noisy;
use crate::text::count::parse_count;
use crate::text::decimal::{AmbiguousMark, Decimal};
use crate::text::{grouped, quoted};

/// The most decimals that a chance may have, so that it is a whole number of parts in 64 bits.
const DECIMALS: u32 = 18;
const PARTS_IN_ONE: u64 = 10u64.pow(DECIMALS);
const PARTS_IN_A_PERCENT: u64 = PARTS_IN_ONE / 100;

/// An exact chance from 0 to 1, displayed as `5%` or `0.25%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Percentage {
    parts: u64,
}

impl Percentage {
    /// Reads `5%`, `0.05`, `0,05` and `5e-2`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (text, shown) = (text.trim(), quoted(text));
        let Ok(number) = Decimal::parse(text, |_| AmbiguousMark::Decimals) else {
            return Err(format!("{shown} is not a chance; write one such as 5% or 0.05"));
        };
        let chance = number.to_fraction();
        if number.digits < IBig::ZERO || chance > 1u8.into() {
            let as_percentage = format!("{text}%");
            let remedy = if chance <= 100u8.into() && is_plain_number(text) {
                format!("did you mean {}?", quoted(&as_percentage))
            } else {
                "write one such as 5% or 0.05".to_owned()
            };
            return Err(format!("the chance {shown} is not from 0 to 1; {remedy}"));
        }
        let in_parts = Decimal { exponent: number.exponent + DECIMALS as i32, ..number };
        match in_parts.whole() {
            Some(parts) => Ok(Self { parts: parts.unsigned_abs() }),
            None => Err(format!(
                "the chance {shown} is past the limit of {DECIMALS} decimals; round it, as in 0.333"
            )),
        }
    }

    pub fn is_certain(self) -> bool {
        self.parts == PARTS_IN_ONE
    }

    /// The player, with this chance of a random move.
    pub fn noisy<P>(self, player: P) -> Noisy<P> {
        Noisy::new(player, self.parts, PARTS_IN_ONE).expect("a percentage is at most 100")
    }
}

/// Whether it has no sign, exponent or `%`.
fn is_plain_number(text: &str) -> bool {
    text.chars().all(|symbol| symbol.is_ascii_digit() || ['.', ','].contains(&symbol))
}

impl fmt::Display for Percentage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, rest) = (self.parts / PARTS_IN_A_PERCENT, self.parts % PARTS_IN_A_PERCENT);
        if rest == 0 {
            return write!(f, "{whole}%");
        }
        let decimals = format!("{rest:0width$}", width = DECIMALS as usize - 2);
        write!(f, "{whole}.{}%", decimals.trim_end_matches('0'))
    }
}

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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_label_reads_back_as_the_same_chance(parts in 0..=PARTS_IN_ONE, zeros in 0..=DECIMALS) {
            let chance = Percentage { parts: parts - parts % 10u64.pow(zeros) };
            prop_assert_eq!(Percentage::parse(&chance.to_string()), Ok(chance));
        }
    }
}
