//! The winning rule of Nim.

use super::rules::{Heap, Nim};
use crate::core::game::{Game, Habit, Move};
use crate::core::strategy::{Choice, Strategy};

/// In Nim, leave 2<sup>k</sup> − 1 marbles. If the heap already is such a number, take a random
/// legal amount.
#[derive(Clone, Copy, Debug, Default)]
pub struct Smart;

impl Smart {
    /// The move that leaves 2^k − 1 marbles, unless the heap already is such a number.
    #[inline]
    pub(crate) fn winning_move(heap: Heap) -> Option<Move> {
        let marbles = heap.marbles();
        let leave = (1 << marbles.ilog2()) - 1;
        let take = marbles - leave;
        if take <= marbles / 2 { Some(Move::new(take)) } else { None }
    }
}

impl Strategy<Nim> for Smart {
    #[inline]
    fn choose(&self, heap: Heap) -> Choice<'_> {
        match Self::winning_move(heap) {
            Some(take) => Choice::only(take),
            None => Choice::Uniform(Nim::legal(heap)),
        }
    }

    fn habit(&self) -> Habit {
        Habit::Legal
    }
}
