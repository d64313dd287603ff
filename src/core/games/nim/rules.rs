//! The rules of Nim with one heap.

use std::fmt;

use crate::core::game::{Countdown, Game, Move, Moves, Value};

/// Nim with one heap: take at least one marble and at most half. Whoever faces a single marble
/// must take it, and loses.
///
/// The game ends when one marble is left: taking it is not listed as a move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Nim;

/// A heap of at least one marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Heap(pub(crate) u32);

impl Heap {
    /// A heap of this many marbles, or `None` for zero.
    pub const fn new(marbles: u32) -> Option<Self> {
        if marbles == 0 { None } else { Some(Self(marbles)) }
    }

    /// How many marbles there are.
    pub const fn marbles(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Game for Nim {
    type Position = Heap;

    const IS_OURS: bool = true;

    const COUNTS_DOWN: bool = true;
    // Taking `n` marbles lowers the code by exactly `n`.
    fn countdown(_: Heap) -> Countdown {
        Countdown::Tested
    }

    #[inline]
    fn code(heap: Heap) -> u64 {
        heap.0.into()
    }

    #[inline]
    fn ended(heap: Heap) -> Option<Value> {
        (heap.0 == 1).then_some(Value::Loss)
    }

    #[inline]
    fn legal(heap: Heap) -> Moves {
        Moves::range(1..=heap.0 / 2)
    }

    #[inline]
    fn play_unchecked(heap: Heap, taken: Move) -> Heap {
        Heap(heap.0 - taken.number())
    }

    fn size_from(start: Heap) -> Option<u64> {
        // For each seat and each heap, a position and its range of moves.
        Some(4 * u64::from(start.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The graph takes this on trust.
    #[test]
    fn each_move_lowers_the_code_by_its_number() {
        for heap in (2..300).chain([1_000_000]).map(Heap) {
            for taken in Nim::legal(heap).iter() {
                let left = Nim::play_unchecked(heap, taken);
                assert_eq!(Nim::code(heap) - Nim::code(left), u64::from(taken.number()));
            }
        }
    }
}
