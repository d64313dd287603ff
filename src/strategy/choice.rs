//! What a strategy answers.

use dashu_int::UBig;

use super::Weights;
use crate::dice::Dice;
use crate::game::{Move, Moves};

/// The moves from which a [`Strategy`](super::Strategy) picks. Making one allocates nothing.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Choice<'a> {
    /// Each of these moves is as likely as any other.
    Uniform(Moves),
    /// Each move is picked in proportion to its weight.
    Weighted(&'a Weights),
}

impl<'a> Choice<'a> {
    /// No move at all, as from a table that lacks the position.
    pub(crate) fn none() -> Self {
        Self::Uniform(Moves::mask(0))
    }

    /// This move, for certain.
    #[inline]
    pub fn only(chosen: impl Into<Move>) -> Self {
        Self::Uniform(Moves::one(chosen.into()))
    }

    /// The moves that can be picked, in ascending order.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.len()).map(move |index| self.nth(index))
    }

    /// Each move with its weight, in lowest terms.
    pub(crate) fn weighted(self) -> impl Iterator<Item = (Move, UBig)> {
        let weight = move |index: usize| self.uneven().map(|it| it.entries()[index].weight.clone());
        self.moves().enumerate().map(move |(index, it)| (it, weight(index).unwrap_or(UBig::ONE)))
    }

    #[inline]
    pub(crate) fn len(self) -> u32 {
        match self {
            Self::Uniform(moves) => moves.len(),
            Self::Weighted(weights) => weights.entries().len() as u32,
        }
    }

    #[inline]
    pub(crate) fn nth(self, index: u32) -> Move {
        match self {
            Self::Uniform(moves) => moves.nth(index),
            Self::Weighted(weights) => weights.entries()[index as usize].chosen,
        }
    }

    /// The weights, unless every move is as likely as any other.
    #[inline]
    pub(crate) fn uneven(self) -> Option<&'a Weights> {
        match self {
            Self::Weighted(weights) if !weights.is_even() => Some(weights),
            _ => None,
        }
    }

    /// Picks a move, if there is any. Only a real choice, of two moves or more, uses a word.
    #[inline]
    pub(crate) fn draw(self, dice: &mut Dice) -> Option<Move> {
        let index = match (self.len(), self.uneven()) {
            (0, _) => return None,
            (_, Some(weights)) => weights.index_for(dice.word()),
            (len, None) => dice.index(len),
        };
        Some(self.nth(index))
    }
}
