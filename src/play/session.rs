//! One game after another, the score, and how a session ends. No input or output.

use super::advice::{hint, review};
use super::phrases;
use super::round::{Arrangement, Round};
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Seat, Solver, Value};
use crate::kits::{Coach, Kit, Side};
use crate::players::PlayerError;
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
