//! What the reader of policy tables asks about a game.

use crate::game::{Game, Move};

/// A cell of a table.
pub(crate) trait TableCell {
    /// Without padding or quotes.
    fn text(&self) -> &str;

    /// With the spaces at its ends, if it has only those and the marks of a board.
    fn text_with_spaces(&self) -> &str;

    /// The cell as a whole number, however the file writes those.
    fn whole(&self) -> Result<i64, String>;
}

pub(crate) trait TableReading<G: Game> {
    fn read_position(&self, cell: &dyn TableCell) -> Result<G::Position, String>;

    /// The move in a cell, which need not be legal.
    fn read_move_cell(&self, _position: G::Position, cell: &dyn TableCell) -> Result<Move, String> {
        Ok(Move::offered(cell.whole()?))
    }

    /// Whether a cell that holds no position stands for a finished game all the same.
    fn is_past_the_end(&self, _cell: &dyn TableCell) -> bool {
        false
    }

    /// Whether a move, as it was written in this position, is legal in some position.
    /// A Q-table has rows for all such moves.
    fn is_ever_legal(&self, position: G::Position, offered: Move) -> bool;

    /// Whether the rules force this move after the last one that a game lists.
    fn is_implied(&self, _position: G::Position, _offered: Move) -> bool {
        false
    }

    /// What the skipped rows of a Q-table are for, as a note words it.
    fn skipped_rows(&self) -> &'static str;

    /// Whether skipping a Q-table's illegal moves could hide the game's common misreading.
    fn skipping_hides_misreading(&self) -> bool {
        false
    }
}
