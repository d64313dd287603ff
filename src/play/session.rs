//! One game after another, the score, and how a session ends. No input or output.

use super::advice::{hint, review};
use super::phrases;
use crate::core::agent::LiveGame;
use crate::core::any_game::{AnyGame, Position};
use crate::core::error::Error;
use crate::core::game::{Move, Seat, Solver, Turn, Value};
use crate::kits::{Coach, Kit, Side};
use crate::players::{Player, PlayerError};
use crate::text::{Phrase, squeezed};

pub(crate) struct Session<'a> {
    arrangement: Arrangement<'a>,
    solver: Solver<AnyGame>,
    /// The person's results in the games before this one.
    earlier_results: Vec<Value>,
    pub(super) round: Round<'a>,
}

impl<'a> Session<'a> {
    /// Fails now, and not in the middle of a game, if a table lacks a row.
    pub fn new(arrangement: Arrangement<'a>) -> Result<Self, PlayerError> {
        let computers_seats: &[Seat] = match arrangement.starter {
            Some(Side::Computer) => &[Seat::First],
            Some(Side::Person) => &[Seat::Second],
            None => &Seat::BOTH,
        };
        for &seat in computers_seats {
            for computer in arrangement.computers {
                computer.check_against_anyone(seat, arrangement.kit.starts())?;
            }
        }
        let round = Round::draw(&arrangement, 1);
        Ok(Self { arrangement, solver: Solver::new(), earlier_results: Vec::new(), round })
    }

    pub(super) fn kit(&self) -> &'a dyn Kit {
        self.arrangement.kit
    }

    pub(super) fn coach(&self) -> &'a dyn Coach {
        self.arrangement.coach
    }

    pub(super) fn position(&self) -> Position {
        self.round.game.position()
    }

    pub(super) fn next_round(&mut self) {
        self.earlier_results.extend(self.round.result());
        self.round = Round::draw(&self.arrangement, self.round.number + 1);
    }

    /// Makes the person's move, and describes it; or says why it cannot be made.
    pub(super) fn play(&mut self, chosen: Move) -> Result<Phrase, Phrase> {
        let before = self.position();
        match self.round.play_for_person(chosen) {
            Ok(()) => Ok(self.coach().report(Side::Person, before, chosen)),
            Err(_) => Err(self.coach().refusal(before, chosen)),
        }
    }

    /// Takes back the person's last move and the reply, and says so; or says that there is none.
    pub(super) fn undo(&mut self) -> Result<Phrase, Phrase> {
        let has_replied = self.round.to_move() == Side::Person;
        if self.round.undo() {
            Ok(phrases::undone(has_replied))
        } else {
            Err(phrases::nothing_to_undo())
        }
    }

    pub(super) fn computers_turn(&mut self) -> Result<Phrase, PlayerError> {
        let (computer, before) = (self.round.computer, self.position());
        let game = &mut self.round.game;
        let chosen = game.choose(computer.contestant()).map_err(|error| computer.explain(error))?;
        game.play(chosen)?;
        Ok(self.coach().report(Side::Computer, before, chosen))
    }

    pub(super) fn hint(&mut self) -> Phrase {
        hint(self.kit(), self.coach(), self.position(), &mut self.solver)
    }

    /// After a loss, where it came from.
    pub(super) fn review(&mut self) -> Option<Phrase> {
        if self.round.result() != Some(Value::Loss) {
            return None;
        }
        Some(review(self.kit(), self.coach(), &self.round.turns_of(Side::Person), &mut self.solver))
    }

    /// The game's number, and how it stands at its start.
    pub(super) fn introduction(&self) -> Phrase {
        let (start, seat) = (self.round.game.record().start(), self.round.seat_of(Side::Person));
        phrases::game_number(self.round.number).then(" ", self.coach().introduction(start, seat))
    }

    /// Which strategy the computer plays, with its label in at most `width` columns.
    pub(super) fn opponent(&self, width: usize) -> Phrase {
        let label = &self.round.computer.label;
        phrases::computer_plays(&squeezed(label, width), self.coach().manner_in_italian(label))
    }

    /// How the game ended and who won, once it is over.
    pub(super) fn ending(&self) -> Option<Phrase> {
        let result = phrases::result(self.round.result()?);
        Some(self.coach().ending(self.position(), self.round.to_move()).then(" ", result))
    }

    pub(super) fn score(&self) -> Phrase {
        let count = |wanted: Value| {
            let results = self.earlier_results.iter().copied().chain(self.round.result());
            results.filter(|&result| result == wanted).count() as u64
        };
        let draws = if self.kit().about().has_draws { Some(count(Value::Draw)) } else { None };
        phrases::score(count(Value::Win), count(Value::Loss), draws)
    }

    pub(super) fn seed(&self) -> Phrase {
        phrases::seed(self.arrangement.seed)
    }
}

/// How the person left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaving {
    Politely,
    Interrupted,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PlayError {
    #[error(transparent)]
    Player(#[from] PlayerError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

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
