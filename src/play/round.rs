//! One game of a session.

use crate::core::agent::LiveGame;
use crate::core::error::Error;
use crate::core::game::{Game, Move, Seat, Turn, Value};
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
    /// How many words the dice had given before each of the person's moves.
    words_used: Vec<usize>,
}

impl<'a, G: Game> Round<'a, G> {
    /// Each game has its own dice, so that how one was played does not change the next.
    pub fn draw(setup: &Setup<'a, G>, number: u64) -> Self {
        let mut game = LiveGame::new(setup.kit.starts(), setup.seed, number);
        let drawn_starter = if game.roll(2) == 0 { Side::Person } else { Side::Computer };
        let computer = &setup.computers[game.roll(setup.computers.len() as u32) as usize];
        let starter = setup.starter.unwrap_or(drawn_starter);
        Self { number, computer, starter, game, words_used: Vec::new() }
    }

    pub fn play_for_person(&mut self, chosen: Move) -> Result<(), Error> {
        self.game.play(chosen)?;
        self.words_used.push(self.game.words_used());
        Ok(())
    }

    /// Takes back the person's last move, and the reply if there was one. `false` if the person
    /// has not moved.
    pub fn undo(&mut self) -> bool {
        let Some(turn) = self.turns_of(Side::Person).pop() else { return false };
        let Some(words_used) = self.words_used.pop() else { return false };
        self.game.rewind(&turn, words_used);
        true
    }

    pub fn turns_of(&self, side: Side) -> Vec<Turn<G>> {
        self.game.record().turns().filter(|turn| turn.seat == self.seat_of(side)).collect()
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
