//! The kit of Nim with one heap.

#[cfg(feature = "cli")]
mod coach;
mod kit;
mod notation;
mod pictures;

pub(crate) use kit::{HeapGame, HeapKit};
