//! The layout for choices with uneven weights, which searches by [guides](super::guide).

use super::guide::Guide;
use super::layout::Layout;
use super::transition::Transition;
use super::wide::Wide;

pub(super) struct Uneven<'a> {
    pub even: Wide<'a>,
    pub guides: &'a [Guide],
}

impl Layout for Uneven<'_> {
    type Transition = Transition;
    /// The search waits for `follow`, so that `pick` stays vector arithmetic.
    type Slot = (u32, u32);

    #[inline(always)]
    fn first_choice(&self) -> Transition {
        self.even.first_choice()
    }

    #[inline(always)]
    fn pick(&self, transition: Transition, word: u32) -> (u32, u32) {
        (self.even.pick(transition, word), word)
    }

    #[inline(always)]
    fn follow(&self, (as_if_even, word): (u32, u32)) -> Transition {
        let is_past = |slot: u32| self.guides[slot as usize].last_word < word;
        let mut slot = self.guides[as_if_even as usize].from;
        // The likely step is taken without a branch, which could not be predicted.
        slot += u32::from(is_past(slot));
        while is_past(slot) {
            slot += 1;
        }
        self.even.follow(slot)
    }

    #[inline(always)]
    fn ending(transition: Transition) -> u32 {
        transition.ending()
    }
}
