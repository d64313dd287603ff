//! What the reader of policy tables asks about a game.

use crate::game::{Game, Move};

/// A cell of a table.
pub(crate) trait TableCell {
    fn text(&self) -> &str;

    /// The cell as a whole number, however the file writes those.
    fn whole(&self) -> Result<i64, String>;
}

pub(crate) trait TableReading<G: Game> {
    fn read_position(&self, cell: &dyn TableCell) -> Result<G::Position, String>;

    /// Whether a cell that holds no position stands for a finished game all the same.
    fn is_past_the_end(&self, _cell: &dyn TableCell) -> bool {
        false
    }

    /// Whether the move is legal in some position. A Q-table has rows for all such moves.
    fn is_ever_legal(&self, offered: Move) -> bool;

    /// Whether the rules force this move after the last one that a game lists.
    fn is_implied(&self, _position: G::Position, _offered: Move) -> bool {
        false
    }

    /// What the skipped rows of a Q-table are for, as a note words it.
    fn skipped_rows(&self) -> &'static str;

    /// Whether skipping a Q-table's illegal moves could hide the game's common misreading.
    fn skipping_hides_misreading(&self) -> bool;
}
