//! The guide-table method, which picks among uneven weights in constant time.
//!
//! A word first picks one of a choice's slots as if they were all as likely. That slot's guide
//! names the first move that such a word can mean, and the search goes on from there: one step at
//! most, on average.

use crate::strategy::Weights;

#[derive(Clone, Copy)]
pub(super) struct Guide {
    /// The slot from which to search.
    pub from: u32,
    /// The largest word that picks this slot or an earlier one of its choice.
    pub last_word: u32,
}

impl Guide {
    /// In an even choice, the search ends where it begins.
    pub fn even(slot: usize) -> Self {
        Self { from: slot as u32, last_word: u32::MAX }
    }

    /// The guides of a weighted choice whose slots begin at `first`.
    pub fn of(weights: &Weights, first: u32) -> impl Iterator<Item = Self> {
        let count = u64::from(weights.len());
        weights.last_words().zip(0u64..).map(move |(last_word, index)| {
            let lowest_word = (index << 32).div_ceil(count) as u32;
            Self { from: first + weights.index_for(lowest_word), last_word }
        })
    }
}
