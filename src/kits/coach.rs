//! What there is to say to a person who plays a game.

use std::num::IntErrorKind;

use super::best_play::BestPlay;
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Seat, Turn};
use crate::text::Phrase;
use crate::text::decimal::Decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Side {
    #[strum(to_string = "human")]
    Person,
    #[strum(to_string = "computer")]
    Computer,
}

/// A game's texts, in English and Italian.
pub(crate) trait Coach: Sync {
    /// The strategies that the computer's is drawn from, unless the person names one.
    fn usual_computers(&self) -> &'static [&'static str];

    /// Who starts, unless that is drawn for each game.
    fn usual_starter(&self) -> Option<Side>;

    /// Fails, saying what would do instead, if the game is too large to show to a person.
    fn check_playable(&self) -> Result<(), String> {
        Ok(())
    }

    fn rules(&self) -> Phrase;

    /// The rules again, for the full screen, unless they are those that everybody knows.
    fn unusual_rules(&self) -> Option<Phrase> {
        None
    }

    /// How Italian says that the computer plays this strategy, if it has words of its own for it.
    fn manner_in_italian(&self, label: &str) -> Option<&'static str>;

    /// How the game stands at its start, for the person in this seat.
    fn introduction(&self, start: Position, seat: Seat) -> Phrase;

    /// The position, on lines of its own, unless it is an end with nothing to see.
    fn show(&self, position: Position) -> Option<Phrase>;

    fn question(&self, position: Position) -> Phrase;

    /// The move that the person typed, which may be illegal; or why the text is no move. The text
    /// is trimmed, and in lower case.
    fn read_typed_move(&self, _position: Position, text: &str) -> Result<Move, Phrase> {
        read_number(text).map(Move::offered)
    }

    /// Some moves, as alternatives: `cell 3 or 5`.
    fn name_moves(&self, position: Position, moves: &[Move]) -> Phrase;

    fn refusal(&self, position: Position, illegal: Move) -> Phrase;

    /// Tells of a legal move.
    fn report(&self, side: Side, before: Position, chosen: Move) -> Phrase;

    /// How the game ended, where `to_move` would be next.
    fn ending(&self, end: Position, to_move: Side) -> Phrase;

    fn hint(&self, position: Position, best: BestPlay) -> Phrase;

    /// Tells of the person's move that lost the game.
    fn blunder(&self, turn: &Turn<AnyGame>, better: &[Move]) -> Phrase;
}

/// A whole number. One that is too long becomes the largest or smallest there is.
pub(super) fn read_number(text: &str) -> Result<i64, Phrase> {
    let error = match text.parse() {
        Ok(number) => return Ok(number),
        Err(error) => error,
    };
    match error.kind() {
        IntErrorKind::PosOverflow => Ok(i64::MAX),
        IntErrorKind::NegOverflow => Ok(i64::MIN),
        IntErrorKind::Empty => Err(Phrase::new(
            "You typed nothing: a number is needed.",
            "Non hai scritto nulla: serve un numero.",
        )),
        _ if Decimal::is_number(text) => Err(Phrase::new(
            "A whole number is needed, in digits alone.",
            "Serve un numero intero, fatto di sole cifre.",
        )),
        _ => Err(Phrase::new(
            "That is not a number: write it in digits.",
            "Non è un numero: scrivilo in cifre.",
        )),
    }
}
