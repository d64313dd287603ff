//! The fastest layout: up to 65,536 slots, even choices only, and a transition in 32 bits.

use super::compile::Compiled;
use super::layout::Layout;
use super::transition::Transition;
use crate::dice::scale;

/// As many slots as a `u16` can name, so that a look-up needs no bounds check.
const SLOTS: usize = 1 << 16;
const COUNT_SHIFT: u32 = 16;
const ENDING_SHIFT: u32 = 30;
const MOST_CHOICES: u32 = (1 << (ENDING_SHIFT - COUNT_SHIFT)) - 1;

/// From its lowest bit, a transition holds the first slot (16 bits), count (14) and ending (2).
pub(super) struct Narrow {
    slots: Box<[u32; SLOTS]>,
    first_choice: u32,
}

impl Narrow {
    /// `None` if the matchup does not fit.
    pub fn new(compiled: &Compiled, first_choice: Transition) -> Option<Self> {
        if compiled.slots.len() > SLOTS || !compiled.uneven.is_empty() {
            return None;
        }
        let mut slots: Box<[u32; SLOTS]> = vec![0; SLOTS].try_into().ok()?;
        for (slot, transition) in slots.iter_mut().zip(&compiled.slots) {
            *slot = pack(transition.restarting_at(first_choice))?;
        }
        Some(Self { slots, first_choice: pack(first_choice)? })
    }
}

/// `None` if the choice has too many moves.
fn pack(transition: Transition) -> Option<u32> {
    if transition.count() > MOST_CHOICES {
        return None;
    }
    Some(
        transition.first()
            | transition.count() << COUNT_SHIFT
            | transition.ending() << ENDING_SHIFT,
    )
}

impl Layout for Narrow {
    type Transition = u32;

    #[inline(always)]
    fn first_choice(&self) -> u32 {
        self.first_choice
    }

    /// Only the low 16 bits are the slot; `follow` drops the rest at no cost.
    #[inline(always)]
    fn pick(&self, transition: u32, word: u32) -> u32 {
        transition.wrapping_add(scale(word, transition >> COUNT_SHIFT & MOST_CHOICES))
    }

    #[inline(always)]
    fn follow(&self, slot: u32) -> (u32, u32) {
        (self.slots[usize::from(slot as u16)], 0)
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
