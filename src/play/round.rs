//! One game of a session.

use crate::core::agent::LiveGame;
use crate::core::any_game::AnyGame;
use crate::core::error::Error;
use crate::core::game::{Move, Seat, Turn, Value};
use crate::kits::{Coach, Kit, Side};
use crate::players::Player;

/// What each game is drawn from.
pub(crate) struct Arrangement<'a> {
    pub kit: &'a dyn Kit,
    pub coach: &'a dyn Coach,
    pub computers: &'a [Player<'a>],
    /// Drawn for each game, if `None`.
    pub starter: Option<Side>,
    pub seed: u64,
}

pub(super) struct Round<'a> {
    pub number: u64,
    pub computer: &'a Player<'a>,
    pub starter: Side,
    pub game: LiveGame<AnyGame>,
    /// How many words the dice had given before each of the person's moves.
    words_used: Vec<usize>,
}

impl<'a> Round<'a> {
    /// Each game has its own dice, so that how one was played does not change the next.
    pub fn draw(arrangement: &Arrangement<'a>, number: u64) -> Self {
        let mut game = LiveGame::new(arrangement.kit.starts(), arrangement.seed, number);
        let drawn_starter = if game.roll(2) == 0 { Side::Person } else { Side::Computer };
        let computer =
            &arrangement.computers[game.roll(arrangement.computers.len() as u32) as usize];
        let starter = arrangement.starter.unwrap_or(drawn_starter);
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

    pub fn turns_of(&self, side: Side) -> Vec<Turn<AnyGame>> {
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
        let value = self.game.position().ended()?;
        Some(if self.to_move() == Side::Person { value } else { value.reversed() })
    }
}
