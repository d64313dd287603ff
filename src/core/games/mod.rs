//! The games that come with the crate: their rules, and the strategies that only they have.

mod exploiter;
mod nim;
mod perfect;
mod rules_error;
mod tris;

pub use exploiter::Exploiter;
pub use nim::{
    Heap, HeapRules, HeapSmart, Heaps, Last, Nim, ParseHeapsError, PileRules, Piles, Smart, Take,
};
pub use perfect::Perfect;
pub use rules_error::RulesError;
pub use tris::{
    Board, BoardRules, BoardWeightedProduct, Cell, Mark, Marks, ParseBoardError, Priority,
    PriorityRule, Tris, WeightedProduct,
};
