//! What a position looks like.

use crate::core::games::Mark;

/// The views draw a game by what its positions look like.
pub(crate) enum Picture {
    /// It is only spelt.
    None,
    /// So many marbles. A move is the marbles taken.
    Heap(u32),
    /// The marbles in each pile.
    Piles(Vec<u32>),
    Board(BoardPicture),
}

/// Cells in reading order. Move `n` marks the `n`th.
#[derive(Clone)]
pub(crate) struct BoardPicture {
    pub columns: usize,
    pub cells: Vec<CellPicture>,
    pub to_move: Mark,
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
