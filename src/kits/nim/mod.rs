//! Nim's kit.

mod about;
#[cfg(feature = "cli")]
mod coach;
mod heaps;
mod kit;
mod notation;
mod pictures;

pub(super) use about::ABOUT;
pub(crate) use kit::NimKit;
pub(super) use kit::run_job;
