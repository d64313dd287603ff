//! Moves with exact weights.

use std::collections::BTreeMap;
use std::iter;
use std::ops::RangeInclusive;

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use dashu_ratio::Relaxed;

use super::divider::Divider;
use super::span::{Span, nth_move};
use crate::core::game::Move;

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
    /// In ascending order of move. The weights are all positive, with no common factor.
    entries: Vec<Entry>,
    len: u32,
    total: UBig,
    even: bool,
}

/// A span, and what it takes to draw from it without going through the others.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    first: Move,
    len: u32,
    /// The weight of each of its moves.
    pub weight: UBig,
    /// That weight over the total.
    pub share: f64,
    /// How many moves come before it, and what they weigh in all.
    moves_before: u32,
    weight_before: UBig,
    /// The largest random word that picks one of its moves or an earlier one.
    last_word: u32,
}

/// The random words that pick the moves of one span.
pub(crate) struct SpanWords {
    pub moves_before: u32,
    /// The largest word that picks one of its moves or an earlier one.
    pub last_word: u32,
    /// `None` if the span is a single move.
    pub divider: Option<Divider>,
}

impl Weights {
    /// A move with weight 0 is never picked, and one that is listed twice gets the sum.
    pub fn new(weights: impl IntoIterator<Item = (Move, u64)>) -> Self {
        let mut summed: BTreeMap<Move, UBig> = BTreeMap::new();
        for (chosen, weight) in weights {
            *summed.entry(chosen).or_default() += weight;
        }
        Self::from_sorted(summed)
    }

    /// Takes ascending, distinct moves, with weights of any size.
    pub(crate) fn from_sorted(weights: impl IntoIterator<Item = (Move, UBig)>) -> Self {
        Self::from_spans(weights.into_iter().map(|(chosen, weight)| Span::one(chosen, weight)))
    }

    /// Takes ascending spans that do not overlap. Their lengths cost neither time nor memory.
    pub(crate) fn from_spans(spans: impl IntoIterator<Item = Span>) -> Self {
        let mut spans = joined(spans);
        let mut common_factor = UBig::ZERO;
        for span in &spans {
            common_factor = common_factor.gcd(&span.weight);
        }
        let mut total = UBig::ZERO;
        for span in &mut spans {
            span.weight /= &common_factor;
            total += &span.weight * span.len;
        }

        let mut entries = Vec::with_capacity(spans.len());
        let (mut moves_before, mut weight_before) = (0, UBig::ZERO);
        for Span { first, len, weight } in spans {
            let running_total = &weight_before + &weight * len;
            let last_word = last_word(&running_total, &total);
            let share = share(&weight, &total);
            entries.push(Entry {
                first,
                len,
                weight,
                share,
                moves_before,
                weight_before,
                last_word,
            });
            (moves_before, weight_before) = (moves_before + len, running_total);
        }
        Self { even: total == UBig::from(moves_before), entries, len: moves_before, total }
    }

    /// The moves and their weights, in as few spans as can hold them.
    pub(crate) fn spans(&self) -> impl Iterator<Item = Span> {
        self.entries.iter().map(Entry::span)
    }

    /// For each move in turn, the entry that holds it.
    pub(crate) fn entries(&self) -> Vec<&Entry> {
        let mut by_move = Vec::with_capacity(self.len as usize);
        for entry in &self.entries {
            by_move.extend(iter::repeat_n(entry, entry.len as usize));
        }
        by_move
    }

    pub(crate) fn span_count(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn words_by_span(&self) -> impl Iterator<Item = SpanWords> {
        self.entries.iter().map(|entry| SpanWords {
            moves_before: entry.moves_before,
            last_word: entry.last_word,
            divider: self.divider(entry),
        })
    }

    /// The index of a move that has the greatest weight, and the words that pick it.
    pub(crate) fn likeliest(&self) -> (u32, RangeInclusive<u32>) {
        let mut best = 0;
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.share > self.entries[best].share {
                best = index;
            }
        }
        let entry = &self.entries[best];
        let first = if best == 0 { 0 } else { self.entries[best - 1].last_word.saturating_add(1) };
        let last = last_word(&(&entry.weight_before + &entry.weight), &self.total);
        (entry.moves_before, first..=last)
    }

    /// How many moves can be picked.
    pub(crate) fn len(&self) -> u32 {
        self.len
    }

    pub(super) fn nth(&self, index: u32) -> Move {
        let entry = self.entry_at(index);
        nth_move(entry.first, index - entry.moves_before)
    }

    pub(super) fn nth_weight(&self, index: u32) -> &UBig {
        &self.entry_at(index).weight
    }

    pub(crate) fn total(&self) -> &UBig {
        &self.total
    }

    /// For each unit of weight in turn, the index of the move that has it. The total must be small.
    pub(crate) fn index_by_unit(&self) -> impl Iterator<Item = u32> {
        (0..self.len).flat_map(|index| {
            let weight = self.nth_weight(index).try_into().expect("the total is small");
            iter::repeat_n(index, weight)
        })
    }

    #[inline]
    pub(crate) fn is_even(&self) -> bool {
        self.even
    }

    /// The index of the move that a random word picks.
    pub(crate) fn index_for(&self, word: u32) -> u32 {
        let entry = &self.entries[self.entries.partition_point(|entry| entry.last_word < word)];
        match self.divider(entry) {
            Some(divider) => entry.moves_before + divider.index_for(word),
            None => entry.moves_before,
        }
    }

    fn divider(&self, entry: &Entry) -> Option<Divider> {
        if entry.len == 1 {
            return None;
        }
        Some(Divider::new(&self.total, &entry.weight_before, &entry.weight))
    }

    fn entry_at(&self, index: u32) -> &Entry {
        if self.entries.len() == self.len as usize {
            // Each move has an entry of its own.
            return &self.entries[index as usize];
        }
        &self.entries[self.entries.partition_point(|entry| entry.moves_before <= index) - 1]
    }
}

impl Entry {
    fn span(&self) -> Span {
        Span { first: self.first, len: self.len, weight: self.weight.clone() }
    }
}

/// Leaves out the spans of weight 0, and joins those that continue one another.
fn joined(spans: impl IntoIterator<Item = Span>) -> Vec<Span> {
    let mut joined: Vec<Span> = Vec::new();
    for span in spans {
        if span.weight.is_zero() {
            continue;
        }
        match joined.last_mut() {
            Some(last) if last.is_continued_by(&span) => last.len += span.len,
            _ => joined.push(span),
        }
    }
    joined
}

/// The largest word for which `word × total < running_total × 2^32`.
fn last_word(running_total: &UBig, total: &UBig) -> u32 {
    // ceil(x / total) - 1 is floor((x - 1) / total).
    let word = ((running_total << 32) - UBig::ONE) / total;
    word.try_into().unwrap_or(u32::MAX)
}

/// The float that is nearest to `weight / total`.
fn share(weight: &UBig, total: &UBig) -> f64 {
    match (u32::try_from(weight), u32::try_from(total)) {
        (Ok(weight), Ok(total)) => f64::from(weight) / f64::from(total),
        _ => Relaxed::from_parts(weight.clone().into(), total.clone()).to_f64().value(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::dice::scale;

    /// For each move in turn, the largest random word that picks it or an earlier one.
    fn last_words(weights: &Weights) -> Vec<u32> {
        let (mut words, mut running_total) = (Vec::new(), UBig::ZERO);
        for entry in weights.entries() {
            running_total += &entry.weight;
            words.push(last_word(&running_total, weights.total()));
        }
        words
    }

    #[test]
    fn equal_weights_split_the_words_exactly_as_a_uniform_choice_does() {
        for count in 1..=40 {
            let weights = Weights::new((1..=count).map(|number| (Move::new(number), 7)));
            assert!(weights.is_even());
            for last_word in last_words(&weights) {
                for word in [last_word, last_word.wrapping_add(1)] {
                    assert_eq!(weights.index_for(word), scale(word, count));
                }
            }
        }
    }

    #[test]
    fn spans_split_the_words_exactly_as_separate_moves_do() {
        for heavy in [2, 1_000_003, u64::MAX] {
            let weight = |number: u32| if (8..12).contains(&number) { heavy } else { 3 };
            let spaced = |gap: u32| Weights::new((0..30).map(|n| (Move::new(n * gap), weight(n))));
            let (together, apart) = (spaced(1), spaced(2));
            assert_eq!((together.spans().count(), apart.spans().count()), (3, 30));
            assert_eq!(last_words(&together), last_words(&apart));
            for last_word in last_words(&apart) {
                for word in [last_word, last_word.wrapping_add(1)] {
                    assert_eq!(together.index_for(word), apart.index_for(word));
                }
            }
        }
    }

    #[test]
    fn a_share_of_small_numbers_is_rounded_as_one_of_large_numbers_is() {
        for total in (1..300u32).chain([u32::MAX]) {
            for weight in 1..=total.min(300) {
                let (weight, total) = (UBig::from(weight), UBig::from(total));
                assert_eq!(share(&weight, &total), share(&(weight << 40), &(total << 40)));
            }
        }
    }
}
