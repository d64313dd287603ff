//! The fastest track: up to 65,536 slots, even choices only, and a handle in 32 bits.

use super::compile::{Compiled, Next};
use super::lockstep::Track;
use crate::dice::scale;

/// As many slots as a `u16` can name, so that a look-up needs no bounds check.
const SLOTS: usize = 1 << 16;
const COUNT_SHIFT: u32 = 16;
const ENDING_SHIFT: u32 = 30;
const MOST_CHOICES: u32 = (1 << (ENDING_SHIFT - COUNT_SHIFT)) - 1;

/// A handle holds, from the lowest bit: the first slot (16 bits), the count (14), the ending (2).
pub(super) struct Narrow {
    slots: Box<[u32; SLOTS]>,
    opening: u32,
}

impl Narrow {
    /// `None` if the matchup does not fit.
    pub fn new(compiled: &Compiled, opening: Next) -> Option<Self> {
        if compiled.slots.len() > SLOTS || !compiled.guides.is_empty() {
            return None;
        }
        let mut slots: Box<[u32; SLOTS]> = vec![0; SLOTS].try_into().ok()?;
        for (slot, next) in slots.iter_mut().zip(&compiled.slots) {
            *slot = handle(next.restarting_at(opening))?;
        }
        Some(Self { slots, opening: handle(opening)? })
    }
}

fn handle(next: Next) -> Option<u32> {
    let fits = next.count() <= MOST_CHOICES;
    fits.then(|| next.first() | next.count() << COUNT_SHIFT | next.ending() << ENDING_SHIFT)
}

impl Track for Narrow {
    type Handle = u32;
    type Slot = u32;

    #[inline(always)]
    fn opening(&self) -> u32 {
        self.opening
    }

    /// Only the low 16 bits are the slot; `follow` drops the rest at no cost.
    #[inline(always)]
    fn pick(&self, handle: u32, word: u32) -> u32 {
        handle.wrapping_add(scale(word, handle >> COUNT_SHIFT & MOST_CHOICES))
    }

    #[inline(always)]
    fn follow(&self, slot: u32) -> u32 {
        self.slots[usize::from(slot as u16)]
    }

    #[inline(always)]
    fn ending(handle: u32) -> u32 {
        handle >> ENDING_SHIFT
    }
}
