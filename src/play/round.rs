//! One game of a session.

use crate::agent::LiveGame;
use crate::game::{Game, Seat, Value};
use crate::kits::{Kit, Side};
use crate::players::Player;

/// What each game is drawn from.
pub(crate) struct Setup<'a, G: Game> {
    pub kit: &'a dyn Kit<G>,
    pub computers: &'a [Player<'a, G>],
    /// Drawn for each game, if `None`.
    pub starter: Option<Side>,
    pub seed: u64,
}

pub(super) struct Round<'a, G: Game> {
    pub number: u64,
    pub computer: &'a Player<'a, G>,
    pub starter: Side,
    pub game: LiveGame<G>,
}

impl<'a, G: Game> Round<'a, G> {
    /// Each game has its own dice, so that how one was played does not change the next.
    pub fn draw(setup: &Setup<'a, G>, number: u64) -> Self {
        let mut game = LiveGame::new(setup.kit.starts(), setup.seed, number);
        let drawn_starter = if game.roll(2) == 0 { Side::Person } else { Side::Computer };
        let computer = &setup.computers[game.roll(setup.computers.len() as u32) as usize];
        Self { number, computer, starter: setup.starter.unwrap_or(drawn_starter), game }
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        if side == self.starter { Seat::First } else { Seat::Second }
    }

    pub fn to_move(&self) -> Side {
        if self.game.seat() == self.seat_of(Side::Person) { Side::Person } else { Side::Computer }
    }

    /// The person's result, once the game is over.
    pub fn result(&self) -> Option<Value> {
        let value = G::ended(self.game.position())?;
        Some(if self.to_move() == Side::Person { value } else { value.reversed() })
    }
}
