//! All that the reader asks about a particular game, beyond the methods of `Game`.

use crate::game::Move;
use crate::players::Written;

/// The position in a cell. `whole` reads that cell as a whole number.
pub(super) fn read_position<G: Written>(
    text: &str,
    whole: impl FnOnce() -> Result<i64, String>,
) -> Result<G::Position, String> {
    G::read_position(text, whole)
}

/// Whether a number that is no position stands for a finished game. A learner's Nim games go on
/// to a heap of 0.
pub(super) fn is_past_the_end<G: Written>(number: i64) -> bool {
    G::HAS_HEAPS && number == 0
}

/// Whether the move is legal in some position of the game.
pub(super) fn is_move<G: Written>(chosen: Move) -> bool {
    G::is_move(chosen)
}

/// Whether the rules force this move after the last one that a game lists: Nim's last marble.
pub(super) fn is_implied<G: Written>(position: G::Position, chosen: Move) -> bool {
    G::goes_without_saying(position, chosen)
}

pub(super) fn why_illegal<G: Written>(position: G::Position, chosen: Move) -> String {
    G::why_illegal(position, chosen)
}

/// What the skipped rows of a Q-table are for, as a note words it.
pub(super) fn skipped_rows<G: Written>() -> &'static str {
    G::UNPLAYABLE
}

/// Whether the move would be legal in the numbering that authors often use by mistake: the marbles
/// left in Nim, and cells from 0 in Tris.
pub(super) fn fits_misnumbering<G: Written>(position: G::Position, chosen: Move) -> bool {
    G::SLIP.explains(position, chosen)
}

pub(super) fn misnumbering_advice<G: Written>() -> &'static str {
    G::SLIP.advice
}

/// Whether skipping a Q-table's illegal moves could hide that numbering. It could in Nim, where any
/// count of marbles left is also a move. In Tris, the cell 0 gives the mistake away.
pub(super) fn skipping_hides_misnumbering<G: Written>() -> bool {
    G::HAS_HEAPS
}
