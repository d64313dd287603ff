//! The layout for a table of any size, such as that of a huge heap.

use super::compile::Compiled;
use super::layout::Layout;
use super::transition::Transition;
use crate::dice::scale;

/// It treats every choice as even; [`Uneven`](super::uneven::Uneven) corrects for weights.
pub(super) struct Wide<'a> {
    slots: &'a [Transition],
    first_choice: Transition,
}

impl<'a> Wide<'a> {
    pub fn new(compiled: &'a Compiled, first_choice: Transition) -> Self {
        Self { slots: &compiled.slots, first_choice }
    }
}

impl Layout for Wide<'_> {
    type Transition = Transition;
    type Slot = u32;

    #[inline(always)]
    fn first_choice(&self) -> Transition {
        self.first_choice
    }

    #[inline(always)]
    fn pick(&self, transition: Transition, word: u32) -> u32 {
        transition.first() + scale(word, transition.count())
    }

    #[inline(always)]
    fn follow(&self, slot: u32) -> Transition {
        self.slots[slot as usize].restarting_at(self.first_choice)
    }

    #[inline(always)]
    fn ending(transition: Transition) -> u32 {
        transition.ending()
    }
}
