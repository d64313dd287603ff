//! Perfect play in Nim, which is the smart rule, and the exploiter, which takes 1 from a lost heap.

use super::rules::{Heap, Nim};
use super::smart::Smart;
use crate::core::game::{Habit, Move};
use crate::core::games::best_play::{Exploiter, Perfect};
use crate::core::strategy::{Choice, Strategy};

impl Strategy<Nim> for Perfect {
    #[inline]
    fn choose(&self, heap: Heap) -> Choice<'_> {
        Smart.choose(heap)
    }

    fn habit(&self) -> Habit {
        Habit::Legal
    }
}

impl Strategy<Nim> for Exploiter {
    /// From a lost heap, taking 1 leaves the opponent the most ways to miss the one good reply.
    #[inline]
    fn choose(&self, heap: Heap) -> Choice<'_> {
        Choice::only(Smart::winning_move(heap).unwrap_or(Move::new(1)))
    }

    fn habit(&self) -> Habit {
        Habit::Legal
    }
}
