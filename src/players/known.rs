//! A player's chances as exact work takes them, and how they are known.

use std::sync::Arc;

use super::kinds::Shared;
use crate::core::agent::{Answers, Halves, Sampling};
use crate::core::any_game::{AnyGame, Position};
use crate::core::strategy::{Choice, Strategy};

/// It is displayed as the field `method` has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Knowledge {
    /// The player states its chances.
    Exact,
    /// Every outcome of its draws was followed.
    Enumerated,
    /// It was asked several times in each position.
    Sampled(Sampling),
}

impl Knowledge {
    pub fn sampling(self) -> Option<Sampling> {
        if let Self::Sampled(sampling) = self { Some(sampling) } else { None }
    }

    /// Of a result that rests on two players: the less certain.
    pub fn and(self, other: Self) -> Self {
        if self == Self::Exact || other.sampling().is_some() { other } else { self }
    }
}

pub(crate) struct Known<'a> {
    pub strategy: Box<dyn Strategy<AnyGame> + 'a>,
    pub knowledge: Knowledge,
    /// Of a sample that has at least two answers in each position.
    pub halves: Option<Halves>,
}

impl Known<'_> {
    pub(super) fn of_answers(answers: Arc<Answers<AnyGame>>, sampling: Sampling) -> Self {
        let knowledge = if answers.halves.is_some() {
            Knowledge::Sampled(sampling)
        } else {
            Knowledge::Enumerated
        };
        let halves = answers.halves.clone().filter(|_| sampling.samples > 1);
        Self { strategy: Box::new(Shared(answers, |answers| &answers.table)), knowledge, halves }
    }
}

impl Strategy<AnyGame> for Known<'_> {
    fn choose(&self, position: Position) -> Choice<'_> {
        self.strategy.choose(position)
    }
}
