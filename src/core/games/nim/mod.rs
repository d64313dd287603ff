//! Nim: players take marbles in turn.

mod best_play;
mod heap_rules;
mod heap_smart;
mod heaps;
mod last;
mod pile_rules;
mod rules;
mod smart;
mod take;

pub use heap_rules::HeapRules;
pub use heap_smart::HeapSmart;
pub use heaps::{Heaps, ParseHeapsError};
pub use last::Last;
pub use pile_rules::{PileRules, Piles};
pub use rules::{Heap, Nim};
pub use smart::Smart;
pub use take::Take;
