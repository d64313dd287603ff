//! The games that come with the crate: their rules, and the strategies that only they have.

mod best_play;
mod nim;
mod tris;

pub use best_play::{Exploiter, Perfect};
pub(crate) use nim::{HEAPS_SEARCHED, Pattern, Period, Theory};
pub use nim::{
    Heap, HeapRules, HeapSmart, Heaps, Last, Nim, ParseHeapsError, PileRules, Piles, Smart, Take,
};
pub use tris::{
    Board, BoardRules, BoardWeightedProduct, Cell, Mark, Marks, ParseBoardError, Priority,
    PriorityRule, Tris, WeightedProduct,
};
pub(crate) use tris::{Symmetries, prove_moves};
