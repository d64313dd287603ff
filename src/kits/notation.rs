//! How a game's positions and moves are written and read.

use std::fmt;

use crate::core::game::{Game, Move, Record};
use crate::text::{join, whole_number};

/// A position or a move as results give it: a heap is a number, and a board is text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    Number(i64),
    Text(String),
}

/// A common way to misread how moves are written, which error messages look out for.
pub(crate) struct Misreading<G: Game> {
    /// The move that the author of an answer would have meant.
    pub meant: fn(G::Position, i64) -> i64,
    pub advice: &'static str,
    /// The option of the Python adapter that mends it.
    pub adapter_option: &'static str,
}

pub(crate) trait Notation<G: Game> {
    fn spell_position(&self, position: G::Position) -> Spelling;

    /// Any move that was offered in the position, legal or not.
    fn spell_move(&self, _position: G::Position, offered: Move) -> Spelling {
        Spelling::Number(offered.as_offered())
    }

    /// The move as the subject of a sentence: `taking 4`, `cell 4`.
    fn name_move(&self, position: G::Position, chosen: Move) -> String;

    /// Why the move is illegal, and what would be legal.
    fn why_illegal(&self, position: G::Position, offered: Move) -> String;

    /// The position as a bot is told it.
    fn tell_bot(&self, position: G::Position) -> String;

    /// A bot's answer, which need not be legal. `5.0` counts, since Python's `/` gives that.
    fn read_move(&self, _position: G::Position, text: &str) -> Option<Move> {
        whole_number(text).map(Move::offered)
    }

    /// Advice for a bot whose answer is no move, if moves are not plain numbers.
    fn how_to_answer(&self) -> Option<&'static str> {
        None
    }

    fn misreading(&self) -> Option<Misreading<G>> {
        None
    }

    /// The flags of other rules, under which all of a player's answers would be legal.
    fn flags_allowing(&self, answers: &[(G::Position, Move)]) -> Option<String>;

    /// Some moves of one position.
    fn spell_moves(&self, position: G::Position, moves: &[Move]) -> Vec<Spelling> {
        moves.iter().map(|&offered| self.spell_move(position, offered)).collect()
    }

    /// Both players' moves: `1 5 9 3 7 4 8`.
    fn spell_game(&self, game: &Record<G>) -> String {
        join(game.turns().map(|turn| self.spell_move(turn.position, turn.chosen)), " ")
    }
}

impl<G: Game> Misreading<G> {
    /// Whether the answer would be legal, had its author misread the moves in this way.
    pub fn explains(&self, position: G::Position, answer: Move) -> bool {
        let meant = (self.meant)(position, answer.as_offered());
        G::play(position, Move::offered(meant)).is_some()
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
