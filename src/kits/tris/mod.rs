//! Tris's kit.

mod about;
#[cfg(feature = "cli")]
mod coach;
#[cfg(feature = "cli")]
mod hint;
mod kit;
mod notation;
mod options;
mod pictures;

pub(super) use about::ABOUT;
pub(crate) use kit::{BoardGame, TrisKit};
pub(super) use options::run_job;
