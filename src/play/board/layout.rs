//! How much room a board of any shape takes on the screen.

use crate::kits::BoardPicture;

/// The rows for the heading and the score.
pub(super) const ROWS_ABOVE: u16 = 3;
/// The rows for a gap, the status, a remark and the keys.
pub(super) const ROWS_BELOW: u16 = 7;
/// The columns that the texts need.
const TEXT_WIDTH: u16 = 56;

const USUAL_WINDOW: Point = Point { x: 80, y: 24 };
const LARGE_CELL: Point = Point { x: 7, y: 3 };
const SMALL_CELL: Point = Point { x: 5, y: 1 };

/// A place or a size, in columns and rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub x: u16,
    pub y: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub cell: Point,
    /// The cells, and the lines between them.
    pub board: Point,
}

/// Whether the board can be shown in a window of 80 by 24.
pub(crate) fn fits_usual_window(board: &BoardPicture) -> bool {
    Layout::with_cell(board, SMALL_CELL).fits(USUAL_WINDOW)
}

impl Layout {
    /// Large cells where this window or the usual one has room for them, and else small ones.
    pub fn new(board: &BoardPicture, window: Point) -> Self {
        let large = Self::with_cell(board, LARGE_CELL);
        if large.fits(window) || large.fits(USUAL_WINDOW) {
            large
        } else {
            Self::with_cell(board, SMALL_CELL)
        }
    }

    fn with_cell(board: &BoardPicture, cell: Point) -> Self {
        let (rows, columns) = (board.rows().len() as u16, board.columns as u16);
        Self { cell, board: Point { x: columns * (cell.x + 1) - 1, y: rows * (cell.y + 1) - 1 } }
    }

    pub fn fits(self, window: Point) -> bool {
        window.x >= self.board.x.max(TEXT_WIDTH)
            && window.y >= ROWS_ABOVE + self.board.y + ROWS_BELOW
    }
}
