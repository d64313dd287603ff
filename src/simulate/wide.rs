//! The track that takes any compiled matchup: huge heaps, and choices with uneven weights.

use super::compile::{Compiled, Next};
use super::lockstep::Track;
use crate::dice::scale;

pub(super) struct Wide<'a> {
    pub compiled: &'a Compiled,
    pub opening: Next,
}

impl Track for Wide<'_> {
    type Handle = Next;

    #[inline(always)]
    fn opening(&self) -> Next {
        self.opening
    }

    #[inline(always)]
    fn pick(&self, next: Next, word: u32) -> u32 {
        let (first, count) = (next.first(), next.count());
        if !next.is_weighted() {
            return first + scale(word, count);
        }
        let last_words = &self.compiled.last_words[first as usize..][..count as usize];
        first + last_words.partition_point(|&last| last < word) as u32
    }

    #[inline(always)]
    fn follow(&self, slot: u32) -> Next {
        self.compiled.slots[slot as usize].restarting_at(self.opening)
    }

    #[inline(always)]
    fn ending(next: Next) -> u32 {
        next.ending()
    }
}
