//! The track for choices with uneven weights, by the guide-table method.
//!
//! A word first picks one of a choice's slots as if they were all as likely. That slot's guide
//! names the first move that such a word can mean, and the search goes on from there: one step at
//! most, on average.

use super::compile::Next;
use super::lockstep::Track;
use super::wide::Wide;
use crate::strategy::Weights;

#[derive(Clone, Copy)]
pub(super) struct Guide {
    /// The slot from which to search.
    from: u32,
    /// The largest word that picks this slot or an earlier one of its choice.
    last_word: u32,
}

impl Guide {
    /// In an even choice, the search ends where it begins.
    pub fn even(slot: usize) -> Self {
        Self { from: slot as u32, last_word: u32::MAX }
    }

    /// The guides of a weighted choice whose slots begin at `first`.
    pub fn of(weights: &Weights, first: u32) -> impl Iterator<Item = Self> {
        let count = weights.entries().len() as u64;
        weights.entries().iter().zip(0u64..).map(move |(entry, index)| {
            let lowest_word = (index << 32).div_ceil(count) as u32;
            Self { from: first + weights.index_for(lowest_word), last_word: entry.last_word }
        })
    }
}

pub(super) struct Uneven<'a> {
    pub even: Wide<'a>,
    pub guides: &'a [Guide],
}

impl Track for Uneven<'_> {
    type Handle = Next;
    /// The search waits for `follow`, so that `pick` stays vector arithmetic.
    type Slot = (u32, u32);

    #[inline(always)]
    fn opening(&self) -> Next {
        self.even.opening()
    }

    #[inline(always)]
    fn pick(&self, next: Next, word: u32) -> (u32, u32) {
        (self.even.pick(next, word), word)
    }

    #[inline(always)]
    fn follow(&self, (as_if_even, word): (u32, u32)) -> Next {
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
    fn ending(next: Next) -> u32 {
        next.ending()
    }
}
