//! The fastest layout: a limited number of slots, even choices only, and a transition in 32 bits.

use super::compile::Compiled;
use super::layout::Layout;
use super::transition::Transition;
use crate::core::dice::scale;

const ENDING_SHIFT: u32 = 30;

/// The CPU cuts a number down to 16 bits at no cost, so this size is the fastest.
pub(super) type Small = Narrow<{ 1 << 16 }>;
/// Two megabytes, past which the table would miss the cache too often.
pub(super) type Medium = Narrow<{ 1 << 19 }>;

/// From its lowest bit, a transition holds the first slot, the count and the ending (2 bits).
///
/// It has as many slots as the first field can name, so that a look-up needs no bounds check.
pub(super) struct Narrow<const SLOTS: usize> {
    slots: Box<[u32; SLOTS]>,
    first_choice: u32,
}

impl<const SLOTS: usize> Narrow<SLOTS> {
    pub const SLOTS: usize = SLOTS;
    const COUNT_SHIFT: u32 = SLOTS.ilog2();
    pub const MOST_CHOICES: u32 = (1 << (ENDING_SHIFT - Self::COUNT_SHIFT)) - 1;

    /// `None` if the matchup does not fit.
    pub fn new(compiled: &Compiled, first_choice: Transition) -> Option<Self> {
        if compiled.guesses.is_empty() { Self::guessing(compiled, first_choice) } else { None }
    }

    /// The same, with each uneven choice as if its likeliest move were forced.
    pub fn guessing(compiled: &Compiled, first_choice: Transition) -> Option<Self> {
        if compiled.slots.len() > SLOTS {
            return None;
        }
        let mut slots: Box<[u32; SLOTS]> = vec![0; SLOTS].try_into().ok()?;
        for (slot, transition) in slots.iter_mut().zip(&compiled.slots) {
            *slot = Self::pack(transition.restarting_at(first_choice))?;
        }
        Some(Self { slots, first_choice: Self::pack(first_choice)? })
    }

    /// `None` if the choice has too many moves.
    fn pack(transition: Transition) -> Option<u32> {
        let count = if transition.is_guess() { 1 } else { transition.count() };
        if count > Self::MOST_CHOICES {
            return None;
        }
        Some(transition.first() | count << Self::COUNT_SHIFT | transition.ending() << ENDING_SHIFT)
    }
}

impl<const SLOTS: usize> Layout for Narrow<SLOTS> {
    type Transition = u32;

    const GUESSES: bool = false;

    #[inline(always)]
    fn first_choice(&self) -> u32 {
        self.first_choice
    }

    /// Only the low bits are the slot; `follow` drops the rest.
    #[inline(always)]
    fn pick(&self, transition: u32, word: u32) -> u32 {
        transition.wrapping_add(scale(word, transition >> Self::COUNT_SHIFT & Self::MOST_CHOICES))
    }

    #[inline(always)]
    fn follow(&self, slot: u32) -> (u32, u32) {
        (self.slots[slot as usize % SLOTS], 0)
    }

    #[inline(always)]
    fn join((transition, _unused): (u32, u32)) -> u32 {
        transition
    }

    #[inline(always)]
    fn ending(transition: u32) -> u32 {
        transition >> ENDING_SHIFT
    }
}
