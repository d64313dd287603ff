//! Nim: players take marbles in turn.

mod best_play;
mod heap_rules;
mod heap_smart;
mod heaps;
mod last;
mod nim_values;
mod pile_lanes;
mod pile_rules;
mod rules;
mod smart;
mod take;
mod theory;

pub use heap_rules::HeapRules;
pub use heap_smart::HeapSmart;
pub use heaps::{Heaps, ParseHeapsError};
pub use last::Last;
pub(crate) use nim_values::{HEAPS_SEARCHED, Pattern, Period};
pub use pile_rules::{PileRules, Piles};
pub use rules::{Heap, Nim};
pub use smart::Smart;
pub use take::Take;
pub(crate) use theory::Theory;
