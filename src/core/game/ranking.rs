//! Numbering a game's positions, so that exact work can keep its results in arrays.

use std::panic::RefUnwindSafe;

/// The most legal moves that a position of a ranked game may have.
pub(crate) const MOST_RANKED_MOVES: usize = 16;

/// Where a position stands in a [`Ranking`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// How many plies lead to it from the start.
    pub layer: usize,
    /// Its number within that layer, from 0.
    pub rank: usize,
}

/// A number for each position that can follow one start, with few numbers to spare.
///
/// Layer 0 is the start, every move leads from one layer to the next, and in the last layer every
/// game is over. A layer may also hold positions that no game reaches. A game lasts at most 16
/// plies, and the product of all the layers' numbers of moves is at most 16!.
///
/// It is `pub` only because a public trait mentions it. No other crate can name it.
pub trait Ranking<Position>: Send + Sync + RefUnwindSafe {
    /// How many positions each layer has.
    fn layer_sizes(&self) -> &[usize];

    /// How many legal moves every unfinished position of this layer has.
    fn moves_in(&self, layer: usize) -> usize;

    /// The position in this place.
    fn position(&self, place: Place) -> Position;

    /// The place of an unfinished position, or `None` if it cannot follow the start.
    fn place(&self, position: Position) -> Option<Place>;

    /// For each legal move of an unfinished position, in ascending order, writes the rank in the
    /// next layer to which it leads. Returns how many there are.
    fn successors(&self, place: Place, ranks: &mut [usize; MOST_RANKED_MOVES]) -> usize;
}
