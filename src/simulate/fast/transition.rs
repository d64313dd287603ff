//! One entry of the compiled table.

use std::hint::select_unpredictable;

use crate::game::Outcome;

/// How the table says that a game has ended. 0 is left to mean that it goes on.
pub(super) const fn ending_code(outcome: Outcome) -> u32 {
    outcome as u32 + 1
}

/// What comes next in a game: a real choice among consecutive slots, or its end.
///
/// It is packed into one word, so that a large table misses the cache less: from the lowest bit,
/// the first slot (32 bits), the count (30), and the ending (2).
#[derive(Clone, Copy)]
pub(super) struct Transition(u64);

impl Transition {
    pub fn choose(first: u32, count: u32) -> Self {
        Self(u64::from(first) | u64::from(count) << 32)
    }

    pub fn end(outcome: Outcome) -> Self {
        Self(u64::from(ending_code(outcome)) << 62)
    }

    /// Where a game ends, goes on to the first choice of the next one.
    #[inline(always)]
    pub fn restarting_at(self, first_choice: Self) -> Self {
        Self(self.0 | select_unpredictable(self.ending() == 0, 0, first_choice.0))
    }

    #[inline(always)]
    pub fn first(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        (self.0 >> 32) as u32 & ((1 << 30) - 1)
    }

    /// The [`ending_code`] of a game that ends here, or 0.
    #[inline(always)]
    pub fn ending(self) -> u32 {
        (self.0 >> 62) as u32
    }
}
