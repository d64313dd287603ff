//! Picks among uneven weights by the guide-table method, in constant time on average.
//!
//! A choice is a list of *spans*: consecutive moves that have the same weight. A word first picks a
//! span as if they were all as likely. That span's *guide* names the first span that such a word
//! can mean, and the search goes on from there: one step at most, on average.

use crate::core::dice::scale;
use crate::core::strategy::{Divider, Weights};

/// All the uneven choices of a matchup, numbered from 0 in the order in which they were added.
#[derive(Default)]
pub(super) struct UnevenChoices {
    choices: Vec<SpanList>,
    spans: Vec<Span>,
    dividers: Vec<Divider>,
}

/// One choice's part of [`UnevenChoices::spans`].
struct SpanList {
    first: u32,
    len: u32,
}

struct Span {
    /// The span from which to search.
    guide: u32,
    /// The largest word that picks this span or an earlier one of its choice.
    last_word: u32,
    first_slot: u32,
    /// An index into [`UnevenChoices::dividers`], or [`SINGLE_MOVE`].
    divider: u32,
}

/// Stands for the divider of a span that needs none. An `Option` would make a span a quarter larger.
const SINGLE_MOVE: u32 = u32::MAX;

impl UnevenChoices {
    /// Adds a choice whose moves have the slots from `first_slot` on, and gives its number.
    pub fn add(&mut self, weights: &Weights, first_slot: u32) -> usize {
        let (first, len) = (self.spans.len(), weights.span_count());
        self.choices.push(SpanList { first: first as u32, len: len as u32 });
        for words in weights.words_by_span() {
            let mut divider = SINGLE_MOVE;
            if let Some(needed) = words.divider {
                divider = self.dividers.len() as u32;
                self.dividers.push(needed);
            }
            let first_slot = first_slot + words.moves_before;
            self.spans.push(Span { guide: 0, last_word: words.last_word, first_slot, divider });
        }
        let mut guide = first;
        for index in 0..len {
            let lowest_word = ((index as u64) << 32).div_ceil(len as u64) as u32;
            while self.spans[guide].last_word < lowest_word {
                guide += 1;
            }
            self.spans[first + index].guide = guide as u32;
        }
        self.choices.len() - 1
    }

    /// The slot that a word picks in the choice with this number.
    #[inline(always)]
    pub fn search(&self, choice: u32, word: u32) -> u32 {
        let list = &self.choices[choice as usize];
        let mut index = self.spans[(list.first + scale(word, list.len)) as usize].guide as usize;
        // The likely step is taken without a branch, which could not be predicted.
        index += usize::from(self.spans[index].last_word < word);
        while self.spans[index].last_word < word {
            index += 1;
        }
        let span = &self.spans[index];
        if span.divider == SINGLE_MOVE {
            return span.first_slot;
        }
        span.first_slot + self.dividers[span.divider as usize].index_for(word)
    }
}
