//! Two strategies, ready to play each other.

use std::fmt;

use super::choice::Choice;
use super::interface::Strategy;
use crate::core::game::{Game, Habit, Seat, Starts};

/// Who moves first, who moves second, and where their games start.
#[derive(Clone, Copy)]
pub struct Matchup<'a, G: Game> {
    seats: [&'a dyn Strategy<G>; 2],
    starts: &'a Starts<G>,
}

impl<'a, G: Game> Matchup<'a, G> {
    /// `first` makes the first move of every game.
    pub fn new(
        first: &'a dyn Strategy<G>,
        second: &'a dyn Strategy<G>,
        starts: &'a Starts<G>,
    ) -> Self {
        Self { seats: [first, second], starts }
    }

    pub(crate) fn starts(&self) -> &'a Starts<G> {
        self.starts
    }

    /// The same players, from other starts.
    pub(crate) fn starting(self, starts: &'a Starts<G>) -> Self {
        Self { starts, ..self }
    }

    pub(crate) fn strategy(&self, seat: Seat) -> &'a dyn Strategy<G> {
        self.seats[seat as usize]
    }

    pub(crate) fn is_random(&self, seat: Seat) -> bool {
        self.habits()[seat as usize] == Habit::RANDOM
    }

    pub(crate) fn habits(&self) -> [Habit; 2] {
        self.seats.map(|strategy| strategy.habit())
    }

    #[inline]
    pub(crate) fn choose(&self, seat: Seat, position: G::Position) -> Choice<'a> {
        self.seats[seat as usize].choose(position)
    }
}

impl<G: Game> fmt::Debug for Matchup<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Matchup").field("starts", self.starts).finish_non_exhaustive()
    }
}
