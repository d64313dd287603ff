//! Consecutive moves that have the same weight.

use dashu_int::UBig;

use crate::core::game::{Move, Moves};

/// `len` consecutive moves from `first` on, each of which weighs `weight`. It is never empty.
///
/// One span can stand for half a million moves, which keeps a choice in a large heap small.
#[derive(Clone, Debug)]
pub(crate) struct Span {
    pub first: Move,
    pub len: u32,
    pub weight: UBig,
}

impl Span {
    pub fn one(only: Move, weight: UBig) -> Self {
        Self { first: only, len: 1, weight }
    }

    /// The spans that give each of these moves the same weight.
    pub fn covering(moves: Moves, weight: UBig) -> Vec<Self> {
        if moves.is_empty() {
            return Vec::new();
        }
        let (first, last) = (moves.nth(0), moves.nth(moves.len() - 1));
        if last.number() - first.number() == moves.len() - 1 {
            return vec![Self { first, len: moves.len(), weight }];
        }
        moves.iter().map(|chosen| Self::one(chosen, weight.clone())).collect()
    }

    fn last(&self) -> Move {
        nth_move(self.first, self.len - 1)
    }

    /// Whether `next` begins just after this span, with the same weight.
    pub fn is_continued_by(&self, next: &Self) -> bool {
        let last = self.last();
        let has_number = Move::new(last.number()) == last;
        let following = last.number().checked_add(1).map(Move::new);
        has_number && following == Some(next.first) && self.weight == next.weight
    }

    /// How many of its moves come before `limit`, which is above its first.
    fn len_before(&self, limit: Move) -> u32 {
        if limit > self.last() { self.len } else { limit.number() - self.first.number() }
    }

    /// What is left without its first `count` moves, if anything.
    fn without_first(self, count: u32) -> Option<Self> {
        if count == self.len {
            return None;
        }
        Some(Self {
            first: nth_move(self.first, count),
            len: self.len - count,
            weight: self.weight,
        })
    }
}

/// The move that comes `index` places after the first of a span.
#[inline]
pub(super) fn nth_move(first: Move, index: u32) -> Move {
    // A table may offer a move such as -1, which has no `number`. It is alone in its span.
    if index == 0 { first } else { Move::new(first.number() + index) }
}

/// Adds two ascending lists of spans: a move that is in both gets the sum of its weights.
pub(super) fn add_spans(left: Vec<Span>, right: Vec<Span>) -> Vec<Span> {
    let mut sum = Vec::with_capacity(2 * (left.len() + right.len()));
    let (mut lefts, mut rights) = (left.into_iter(), right.into_iter());
    let (mut next_left, mut next_right) = (lefts.next(), rights.next());
    loop {
        let (left, right) = match (next_left, next_right) {
            (Some(left), Some(right)) => (left, right),
            (left, right) => {
                sum.extend(left.into_iter().chain(lefts));
                sum.extend(right.into_iter().chain(rights));
                return sum;
            }
        };
        // Takes the lowest moves that are left, up to where either span begins or ends.
        if left.first < right.first {
            let len = left.len_before(right.first);
            sum.push(Span { len, ..left.clone() });
            next_left = left.without_first(len).or_else(|| lefts.next());
            next_right = Some(right);
        } else if right.first < left.first {
            let len = right.len_before(left.first);
            sum.push(Span { len, ..right.clone() });
            next_left = Some(left);
            next_right = right.without_first(len).or_else(|| rights.next());
        } else {
            let len = left.len.min(right.len);
            sum.push(Span { first: left.first, len, weight: &left.weight + &right.weight });
            next_left = left.without_first(len).or_else(|| lefts.next());
            next_right = right.without_first(len).or_else(|| rights.next());
        }
    }
}
