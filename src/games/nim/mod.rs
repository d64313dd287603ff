//! Nim: players take marbles in turn.

mod exploiter;
mod heaps;
mod perfect;
mod rules;
mod smart;

pub use heaps::{Heaps, ParseHeapsError};
pub use rules::{Heap, Nim};
pub use smart::Smart;
