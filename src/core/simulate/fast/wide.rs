//! The layout for any table: that of a huge heap, or one with weights too fine to repeat slots for.
//!
//! In an uneven choice it guesses the likeliest move, which takes no search. Under 5% noise, 19
//! guesses in 20 are right. The wrong ones are marked, and [searched](super::search) afterwards.

use std::hint::select_unpredictable;

use super::compile::Compiled;
use super::layout::{Layout, lanes_where};
use super::transition::Transition;
use crate::core::dice::scale;

/// Marks the slot of a wrong guess. No table is so large that a slot has this bit.
const WRONG_GUESS: u32 = 1 << 31;

pub(super) struct Wide<'a> {
    compiled: &'a Compiled,
    slots: &'a [Transition],
    first_choice: Transition,
}

impl<'a> Wide<'a> {
    pub fn new(compiled: &'a Compiled, first_choice: Transition) -> Self {
        Self { compiled, slots: &compiled.slots, first_choice }
    }
}

impl Layout for Wide<'_> {
    type Transition = Transition;

    const GUESSES: bool = true;

    #[inline(always)]
    fn first_choice(&self) -> Transition {
        self.first_choice
    }

    /// It works out both kinds of choice and keeps one, so that it has no branch.
    #[inline(always)]
    fn pick(&self, transition: Transition, word: u32) -> u32 {
        let choice = transition.restarting_at(self.first_choice);
        let if_even = scale(word, choice.count());
        let if_uneven = select_unpredictable(choice.is_guess_right(word), 0, WRONG_GUESS);
        choice.first() + select_unpredictable(choice.is_guess(), if_uneven, if_even)
    }

    #[inline(always)]
    fn correct<const N: usize>(&self, slots: &mut [u32; N], words: &[u32; N]) {
        for lane in lanes_where(slots, |slot| slot >= WRONG_GUESS) {
            slots[lane] = self.compiled.search(slots[lane] - WRONG_GUESS, words[lane]);
        }
    }

    #[inline(always)]
    fn follow(&self, slot: u32) -> (u32, u32) {
        self.slots[slot as usize].halves()
    }

    #[inline(always)]
    fn join(halves: (u32, u32)) -> Transition {
        Transition::from_halves(halves)
    }

    #[inline(always)]
    fn ending(transition: Transition) -> u32 {
        transition.ending()
    }
}
