//! What a strategy answers.

use std::sync::Arc;

use dashu_int::UBig;

use super::natural::Natural;
use super::span::Span;
use super::weights::Weights;
use crate::core::dice::{Dice, scale};
use crate::core::game::{Move, Moves};

/// The moves from which a [`Strategy`](super::Strategy) picks.
///
/// ```
/// use nimtris::{Choice, Move, Moves};
///
/// let any_of_three = Choice::Uniform(Moves::range(1..=3));
/// let mostly_one = Choice::computed([(Move::new(1), 9), (Move::new(100), 1)]);
/// assert_eq!((any_of_three.moves().count(), mostly_one.moves().count()), (3, 2));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Choice<'a> {
    /// Each of these moves is as likely as any other.
    Uniform(Moves),
    /// Each move is picked in proportion to a weight that the strategy keeps.
    Weighted(&'a Weights),
    /// The same, with weights that were worked out for this answer. Only this kind allocates.
    Computed(Arc<Weights>),
}

impl Choice<'_> {
    /// No move at all, as from a table that lacks the position.
    pub(crate) fn none() -> Self {
        Self::Uniform(Moves::mask(0))
    }

    /// This move, for certain.
    #[inline]
    pub fn only(chosen: impl Into<Move>) -> Self {
        Self::Uniform(Moves::one(chosen.into()))
    }

    /// Any moves, each picked in proportion to its weight, as [`Weights::new`] takes them.
    pub fn computed(weights: impl IntoIterator<Item = (Move, u64)>) -> Self {
        Self::Computed(Arc::new(Weights::new(weights)))
    }

    /// An even choice among ascending, distinct moves.
    pub(crate) fn among(moves: &[Move]) -> Self {
        if let Some(set) = Moves::from_sorted(moves) {
            return Self::Uniform(set);
        }
        let weights = moves.iter().map(|&chosen| (chosen, UBig::ONE));
        Self::Computed(Arc::new(Weights::from_sorted(weights)))
    }

    /// The moves that can be picked, in ascending order.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.len()).map(move |index| self.nth(index))
    }

    /// Each move that can be picked, in ascending order, with its weight in lowest terms.
    ///
    /// ```
    /// use nimtris::{Choice, Move, Natural};
    ///
    /// let choice = Choice::computed([(Move::new(5), 90), (Move::new(1), 10)]);
    /// let weights: Vec<_> = choice.weights().collect();
    /// assert_eq!(weights, [(Move::new(1), Natural::from(1)), (Move::new(5), Natural::from(9))]);
    /// ```
    pub fn weights(self) -> impl Iterator<Item = (Move, Natural)> {
        (0..self.len()).map(move |index| {
            let weight = match self.uneven() {
                Some(weights) => weights.nth_weight(index).clone(),
                None => UBig::ONE,
            };
            (self.nth(index), Natural(weight))
        })
    }

    /// Each move that can be picked, in ascending order, with its chance.
    pub(crate) fn chances(&self) -> impl Iterator<Item = (Move, f64)> {
        let entries = self.uneven().map(Weights::entries);
        (0..self.len()).map(move |index| match &entries {
            Some(entries) => (self.nth(index), entries[index as usize].share),
            None => (self.nth(index), 1.0 / f64::from(self.len())),
        })
    }

    /// The same choice, borrowing nothing.
    pub(crate) fn to_static(&self) -> Choice<'static> {
        match self {
            Self::Uniform(moves) => Choice::Uniform(*moves),
            Self::Weighted(weights) => Choice::Computed(Arc::new((*weights).clone())),
            Self::Computed(weights) => Choice::Computed(Arc::clone(weights)),
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> u32 {
        match self {
            Self::Uniform(moves) => moves.len(),
            Self::Weighted(weights) => weights.len(),
            Self::Computed(weights) => weights.len(),
        }
    }

    #[inline(always)]
    pub(crate) fn nth(&self, index: u32) -> Move {
        match self {
            Self::Uniform(moves) => moves.nth(index),
            Self::Weighted(weights) => weights.nth(index),
            Self::Computed(weights) => weights.nth(index),
        }
    }

    /// The moves and their weights, in ascending order.
    pub(crate) fn spans(&self) -> Vec<Span> {
        match self {
            Self::Uniform(moves) => Span::covering(*moves, UBig::ONE),
            Self::Weighted(weights) => weights.spans().collect(),
            Self::Computed(weights) => weights.spans().collect(),
        }
    }

    /// How many spans of weights it holds in memory.
    pub(crate) fn stored_spans(&self) -> usize {
        match self {
            Self::Uniform(_) => 0,
            Self::Weighted(weights) => weights.span_count(),
            Self::Computed(weights) => weights.span_count(),
        }
    }

    /// The moves without their weights, if they are uniform or have consecutive numbers.
    pub(crate) fn as_set(&self) -> Option<Moves> {
        if let Self::Uniform(moves) = self {
            return Some(*moves);
        }
        let (first, last) = (self.nth(0), self.nth(self.len() - 1));
        let range = Moves::range(first.number()..=last.number());
        let is_same = range.len() == self.len() && range.contains(first) && range.contains(last);
        if is_same { Some(range) } else { None }
    }

    /// The weights, unless every move is as likely as any other.
    #[inline]
    pub(crate) fn uneven(&self) -> Option<&Weights> {
        let weights = match self {
            Self::Uniform(_) => return None,
            Self::Weighted(weights) => *weights,
            Self::Computed(weights) => weights,
        };
        if weights.is_even() { None } else { Some(weights) }
    }

    /// Picks a move, if there is any. Only a real choice, of two moves or more, uses a word.
    #[inline(always)]
    pub(crate) fn draw(&self, dice: &mut Dice) -> Option<Move> {
        match self.len() {
            0 => None,
            1 => Some(self.nth(0)),
            _ => Some(self.picked_by(dice.word())),
        }
    }

    /// The move that a random word picks. There must be one.
    #[inline(always)]
    pub(crate) fn picked_by(&self, word: u32) -> Move {
        match self {
            Self::Uniform(moves) => moves.nth(scale(word, moves.len())),
            _ => self.picked_by_weight(word),
        }
    }

    fn picked_by_weight(&self, word: u32) -> Move {
        match self.uneven() {
            Some(weights) => self.nth(weights.index_for(word)),
            None => self.nth(scale(word, self.len())),
        }
    }
}
