//! The games that come with the crate: their rules, and the strategies that only they have.

mod exploiter;
mod nim;
mod perfect;
mod tris;

pub use exploiter::Exploiter;
pub use nim::{Heap, Heaps, Nim, ParseHeapsError, Smart};
pub use perfect::Perfect;
pub use tris::{Board, Cell, Mark, ParseBoardError, Tris, WeightedProduct};
