//! The track for a table of any size, such as that of a huge heap.

use super::compile::{Compiled, Next};
use super::lockstep::Track;
use crate::dice::scale;

/// It treats every choice as even; [`Uneven`](super::uneven::Uneven) corrects for weights.
pub(super) struct Wide<'a> {
    slots: &'a [Next],
    opening: Next,
}

impl<'a> Wide<'a> {
    pub fn new(compiled: &'a Compiled, opening: Next) -> Self {
        Self { slots: &compiled.slots, opening }
    }
}

impl Track for Wide<'_> {
    type Handle = Next;
    type Slot = u32;

    #[inline(always)]
    fn opening(&self) -> Next {
        self.opening
    }

    #[inline(always)]
    fn pick(&self, next: Next, word: u32) -> u32 {
        next.first() + scale(word, next.count())
    }

    #[inline(always)]
    fn follow(&self, slot: u32) -> Next {
        self.slots[slot as usize].restarting_at(self.opening)
    }

    #[inline(always)]
    fn ending(next: Next) -> u32 {
        next.ending()
    }
}
