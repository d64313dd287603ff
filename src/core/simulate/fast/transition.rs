//! One entry of the compiled table.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use crate::core::game::Outcome;

/// How the table says that a game has ended. 0 is left to mean that it goes on.
pub(super) const fn ending_code(outcome: Outcome) -> u32 {
    outcome as u32 + 1
}

/// The outcome that has this [`ending_code`].
pub(super) fn outcome_of(ending: u32) -> Outcome {
    Outcome::ALL[ending as usize - 1]
}

/// What comes next in a game: an even choice among consecutive slots, a *guess* at the likeliest
/// move of an uneven choice, or the end.
///
/// It is packed into 64 bits, so that a large table misses the cache less.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Transition {
    first: u32,
    /// From the highest bit: the ending (2 bits), whether it is a guess (1), and then either the
    /// count of slots, or the number of right buckets (14) and the first of them (14).
    details: u32,
}

const ENDING_SHIFT: u32 = 30;
const GUESS: u32 = 1 << 29;

/// A word's highest bits are its *bucket*. A guess lists the buckets in which it is always right.
const BUCKET_BITS: u32 = 14;
const LAST_BUCKET: u32 = (1 << BUCKET_BITS) - 1;
const WORDS_PER_BUCKET: u32 = 1 << (32 - BUCKET_BITS);

impl Transition {
    pub fn choose(first: u32, count: u32) -> Self {
        Self { first, details: count }
    }

    /// A guess that the word will be one of these, which all lead where `slot` does.
    pub fn guess(slot: u32, words: RangeInclusive<u32>) -> Self {
        let first_bucket = words.start().div_ceil(WORDS_PER_BUCKET).min(LAST_BUCKET);
        // The last word's bucket may hold other words too, so it is left out.
        let buckets = (words.end() / WORDS_PER_BUCKET).saturating_sub(first_bucket);
        Self { first: slot, details: GUESS | buckets << BUCKET_BITS | first_bucket }
    }

    pub fn end(outcome: Outcome) -> Self {
        Self { first: 0, details: ending_code(outcome) << ENDING_SHIFT }
    }

    #[inline(always)]
    pub fn halves(self) -> (u32, u32) {
        (self.first, self.details)
    }

    #[inline(always)]
    pub fn from_halves((first, details): (u32, u32)) -> Self {
        Self { first, details }
    }

    /// Where a game ends, goes on to the first choice of the next one.
    #[inline(always)]
    pub fn restarting_at(self, first_choice: Self) -> Self {
        let if_ended = select_unpredictable(self.ending() == 0, 0, u32::MAX);
        Self {
            first: self.first | first_choice.first & if_ended,
            details: self.details | first_choice.details & if_ended,
        }
    }

    /// The first slot of an even choice, or the slot of a guess.
    #[inline(always)]
    pub fn first(self) -> u32 {
        self.first
    }

    /// How many slots an even choice has.
    #[inline(always)]
    pub fn count(self) -> u32 {
        self.details & (GUESS - 1)
    }

    #[inline(always)]
    pub fn is_guess(self) -> bool {
        self.details & GUESS != 0
    }

    /// Whether this word is sure to pick the move that was guessed.
    #[inline(always)]
    pub fn is_guess_right(self, word: u32) -> bool {
        let first_bucket = self.details & LAST_BUCKET;
        let buckets = self.details >> BUCKET_BITS & LAST_BUCKET;
        (word / WORDS_PER_BUCKET).wrapping_sub(first_bucket) < buckets
    }

    /// The [`ending_code`] of a game that ends here, or 0.
    #[inline(always)]
    pub fn ending(self) -> u32 {
        self.details >> ENDING_SHIFT
    }
}
