//! In Tris a position is its cells in reading order, and a move is a cell's number.

use super::kit::TrisKit;
use crate::game::{Game, Move};
use crate::games::{Board, Cell, ParseBoardError, Tris};
use crate::kits::{Misreading, Notation, Spelling, TableCell, TableReading};
use crate::text::join;

impl Notation<Tris> for TrisKit {
    fn spell_position(&self, board: Board) -> Spelling {
        Spelling::Text(board.to_string())
    }

    fn name_move(&self, _: Board, cell: Move) -> String {
        format!("cell {cell}")
    }

    fn why_illegal(&self, board: Board, cell: Move) -> String {
        if Tris::ended(board).is_some() {
            return format!("the game is over in {board}, so no move is due");
        }
        let fault = if Cell::new(cell.number()).is_some() { "is taken" } else { "does not exist" };
        let free = join(Tris::legal(board).iter(), " ");
        format!("cell {cell} {fault} in {board}; the free cells are {free}")
    }

    fn tell_bot(&self, board: Board) -> String {
        format!("{board} {}", board.to_move())
    }

    fn misreading(&self) -> Misreading<Tris> {
        Misreading {
            meant: |_, index| index.saturating_add(1),
            advice: "the moves look like cells counted from 0, but cells count from 1 to 9",
            adapter_option: "--cells 0",
        }
    }
}

impl TableReading<Tris> for TrisKit {
    fn read_position(&self, cell: &dyn TableCell) -> Result<Board, String> {
        // Spreadsheets correct three dots to an ellipsis as they are typed.
        cell.text().replace('…', "...").parse().map_err(|error: ParseBoardError| error.to_string())
    }

    fn is_ever_legal(&self, cell: Move) -> bool {
        Cell::new(cell.number()).is_some()
    }

    fn skipped_rows(&self) -> &'static str {
        "taken cells or finished games"
    }

    /// A cell 0 gives the misreading away.
    fn skipping_hides_misreading(&self) -> bool {
        false
    }
}
