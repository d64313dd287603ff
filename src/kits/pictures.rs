//! How a game is drawn.

use crate::core::game::{Game, Record, Turn};
use crate::core::games::Mark;

pub(crate) trait Pictures<G: Game> {
    /// A game move by move, as text. `names` are the first mover's and the second's, and
    /// `mistake` is a ply to point at.
    fn draw_game(&self, game: &Record<G>, names: [&str; 2], mistake: Option<usize>) -> String;

    /// A few signs to stand over the picture of a move: `31 − 4`, `X in 5`.
    fn caption(&self, turn: &Turn<G>) -> String;

    /// What ended the game, where its picture does not show that.
    fn unseen_ending(&self, _end: G::Position) -> Option<&'static str> {
        None
    }

    /// The position as cells, in a game whose moves are cells.
    fn board(&self, _position: G::Position) -> Option<BoardPicture> {
        None
    }

    /// The marbles in each pile, in a game of marbles. A heap is one pile.
    fn piles(&self, _position: G::Position) -> Vec<u32> {
        Vec::new()
    }
}

/// Cells in reading order. Move `n` marks the `n`th.
#[derive(Clone)]
pub(crate) struct BoardPicture {
    pub columns: usize,
    pub cells: Vec<CellPicture>,
}

#[derive(Clone, Copy)]
pub(crate) struct CellPicture {
    /// Counted from 1.
    pub number: u32,
    pub mark: Option<Mark>,
    /// Whether it is part of the line that won.
    pub is_winning: bool,
}

impl BoardPicture {
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[CellPicture]> {
        self.cells.chunks(self.columns)
    }
}

impl CellPicture {
    /// `X`, `O`, or `.` for a free cell.
    pub fn symbol(&self) -> String {
        self.mark.map_or(".".to_owned(), |mark| mark.to_string())
    }

    /// The mark, or the number by which a free cell is chosen.
    pub fn mark_or_number(&self) -> String {
        self.mark.map_or(self.number.to_string(), |mark| mark.to_string())
    }
}
