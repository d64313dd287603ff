//! Nim's two kits: one for a single heap, and one for several piles.

mod about;
mod amounts;
#[cfg(feature = "cli")]
mod coach;
mod heap;
mod heaps;
mod move_list;
mod options;
mod piles;

pub(super) use about::ABOUT;
pub(crate) use heap::{HeapGame, HeapKit};
pub(super) use options::run_job;
