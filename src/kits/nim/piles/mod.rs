//! The kit of Nim with several piles.

#[cfg(feature = "cli")]
mod coach;
mod kit;
mod notation;
mod pictures;

pub(super) use kit::PilesKit;
