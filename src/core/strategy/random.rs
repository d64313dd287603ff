//! The strategy that knows only the rules.

use super::choice::Choice;
use super::interface::Strategy;
use crate::core::game::{Game, Habit};

/// Any legal move, each as likely as any other, in any game. In Nim it is called `dumb`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl<G: Game> Strategy<G> for Random {
    #[inline]
    fn choose(&self, position: G::Position) -> Choice<'_> {
        Choice::Uniform(G::legal(position))
    }

    fn habit(&self) -> Habit {
        Habit::RANDOM
    }
}
