//! The layout for faint noise: a [narrow](super::narrow) table in which every uneven choice is guessed.
//!
//! Where each likeliest move has nearly all the weight, only a word near either end of the range can
//! pick another. So the kernel treats such a choice as forced, and those few words are put right afterwards.

use super::compile::Compiled;
use super::layout::{Layout, lanes_where};
use super::narrow::Small;
use super::transition::Transition;

/// With more doubtful words than this at either end, the wide layout is the quicker.
const WIDEST_MARGIN: u32 = u32::MAX / 100;

pub(super) struct Faint<'a> {
    compiled: &'a Compiled,
    narrow: Small,
    /// Every guess is right unless the word is this near to an end of its range.
    margin: u32,
}

impl<'a> Faint<'a> {
    /// `None` if the table is too large, or some choice is too open.
    pub fn new(compiled: &'a Compiled, first_choice: Transition) -> Option<Self> {
        if compiled.margin > WIDEST_MARGIN {
            return None;
        }
        Some(Self {
            compiled,
            narrow: Small::guessing(compiled, first_choice)?,
            margin: compiled.margin,
        })
    }
}

impl Layout for Faint<'_> {
    type Transition = u32;

    const GUESSES: bool = true;

    #[inline(always)]
    fn first_choice(&self) -> u32 {
        self.narrow.first_choice()
    }

    #[inline(always)]
    fn pick(&self, transition: u32, word: u32) -> u32 {
        self.narrow.pick(transition, word)
    }

    #[inline(always)]
    fn correct<const N: usize>(&self, slots: &mut [u32; N], words: &[u32; N]) {
        // Adding the margin brings both ends of the range to its beginning.
        let shifted = |word: &u32| word.wrapping_add(self.margin);
        if words.iter().map(shifted).fold(u32::MAX, u32::min) >= 2 * self.margin {
            return;
        }
        for lane in lanes_where(words, |word| shifted(&word) < 2 * self.margin) {
            let slot = slots[lane] % Small::SLOTS as u32;
            if self.compiled.guesses.contains(&slot) {
                slots[lane] = self.compiled.search(slot, words[lane]);
            }
        }
    }

    #[inline(always)]
    fn follow(&self, slot: u32) -> (u32, u32) {
        self.narrow.follow(slot)
    }

    #[inline(always)]
    fn join(halves: (u32, u32)) -> u32 {
        Small::join(halves)
    }

    #[inline(always)]
    fn ending(transition: u32) -> u32 {
        Small::ending(transition)
    }
}
