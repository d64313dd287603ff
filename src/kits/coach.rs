//! What there is to say to a person who plays a game.

use crate::game::{Game, Move, Seat, Solver, Turn};
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Person,
    Computer,
}

/// A game's texts, in English and Italian.
pub(crate) trait Coach<G: Game> {
    /// The strategies that the computer's is drawn from, unless the person names one.
    fn usual_computers(&self) -> &'static [&'static str];

    /// Who starts, unless that is drawn for each game.
    fn usual_starter(&self) -> Option<Side>;

    fn rules(&self) -> Phrase;

    /// How Italian says that the computer plays this strategy, if it has words of its own for it.
    fn manner_in_italian(&self, label: &str) -> Option<&'static str>;

    /// How the game stands at its start, for the person in this seat.
    fn introduction(&self, start: G::Position, seat: Seat) -> Phrase;

    /// The position, on lines of its own, unless it is an end with nothing to see.
    fn show(&self, position: G::Position) -> Option<Phrase>;

    fn question(&self, position: G::Position) -> Phrase;

    fn refusal(&self, position: G::Position, illegal: Move) -> Phrase;

    /// Tells of a legal move.
    fn report(&self, side: Side, before: G::Position, chosen: Move) -> Phrase;

    /// How the game ended, where `to_move` would be next.
    fn ending(&self, end: G::Position, to_move: Side) -> Phrase;

    fn hint(&self, position: G::Position, solver: &mut Solver<G>) -> Phrase;

    /// Tells of the person's move that lost the game.
    fn blunder(&self, turn: &Turn<G>, better: &[Move]) -> Phrase;
}
