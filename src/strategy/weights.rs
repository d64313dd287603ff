//! Moves with exact weights.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use dashu_ratio::Relaxed;

use crate::game::Move;

/// Moves with whole-number weights, for a strategy to keep and lend out in a
/// [`Choice::Weighted`](super::Choice::Weighted).
///
/// ```
/// use nimtris::{Choice, Move, Weights};
///
/// let mostly_centre = Weights::new([(Move::new(5), 9), (Move::new(1), 1), (Move::new(2), 0)]);
/// assert_eq!(Choice::Weighted(&mostly_centre).moves().count(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Weights {
    /// In ascending order of move, all positive, with no common factor.
    entries: Vec<Entry>,
    total: UBig,
    even: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub chosen: Move,
    pub weight: UBig,
    /// The weight over the total.
    pub share: f64,
    /// The largest random word that picks this move or an earlier one.
    pub last_word: u32,
}

impl Weights {
    /// A move with weight 0 is never picked, and one that is listed twice gets the sum.
    pub fn new(weights: impl IntoIterator<Item = (Move, u64)>) -> Self {
        let mut summed: BTreeMap<Move, UBig> = BTreeMap::new();
        for (chosen, weight) in weights {
            *summed.entry(chosen).or_default() += weight;
        }
        Self::from_sorted(summed.into_iter().collect())
    }

    /// Takes ascending, distinct moves, with weights of any size.
    pub(crate) fn from_sorted(mut weights: Vec<(Move, UBig)>) -> Self {
        weights.retain(|(_, weight)| !weight.is_zero());
        let mut common_factor = UBig::ZERO;
        for (_, weight) in &weights {
            common_factor = common_factor.gcd(weight);
        }
        for (_, weight) in &mut weights {
            *weight /= &common_factor;
        }
        let total: UBig = weights.iter().map(|(_, weight)| weight).sum();

        let mut entries = Vec::with_capacity(weights.len());
        let mut running_total = UBig::ZERO;
        for (chosen, weight) in weights {
            running_total += &weight;
            // ceil(x / total) - 1 is floor((x - 1) / total).
            let last_word = ((&running_total << 32) - UBig::ONE) / &total;
            let last_word = last_word.try_into().unwrap_or(u32::MAX);
            let share = Relaxed::from_parts(weight.clone().into(), total.clone()).to_f64().value();
            entries.push(Entry { chosen, weight, share, last_word });
        }
        Self { even: total == UBig::from(entries.len()), entries, total }
    }

    #[inline]
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn len(&self) -> u32 {
        self.entries.len() as u32
    }

    pub(super) fn nth(&self, index: u32) -> Move {
        self.entries[index as usize].chosen
    }

    pub(crate) fn total(&self) -> &UBig {
        &self.total
    }

    #[inline]
    pub(crate) fn is_even(&self) -> bool {
        self.even
    }

    /// The index of the move that a random word picks.
    pub(crate) fn index_for(&self, word: u32) -> u32 {
        self.entries.partition_point(|entry| entry.last_word < word) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::scale;

    #[test]
    fn equal_weights_split_the_words_exactly_as_a_uniform_choice_does() {
        for count in 1..=40 {
            let weights = Weights::new((1..=count).map(|number| (Move::new(number), 7)));
            assert!(weights.is_even());
            for entry in weights.entries() {
                for word in [entry.last_word, entry.last_word.wrapping_add(1)] {
                    assert_eq!(weights.index_for(word), scale(word, count));
                }
            }
        }
    }
}
