//! The kit of Nim with one heap.

#[cfg(feature = "cli")]
mod coach;
#[cfg(feature = "cli")]
mod hint;
mod kit;
mod notation;
mod pictures;

pub(crate) use kit::{HeapGame, HeapKit};
