//! Tris's kit.

mod about;
#[cfg(feature = "cli")]
mod coach;
#[cfg(feature = "cli")]
mod hint;
mod kit;
mod notation;
mod pictures;

pub(super) use about::ABOUT;
pub(crate) use kit::TrisKit;
pub(super) use kit::run_job;
