//! The compiled engine. `docs/architecture.md` works a small table through.
//!
//! [`compile`] turns a matchup's graph into a table of [transitions](transition). The kernel,
//! [`lockstep`], walks many games through that table side by side, in one of three
//! [layouts](layout): [`narrow`], [`wide`] or [`uneven`].

mod batches;
mod compile;
mod guide;
mod layout;
mod lockstep;
mod narrow;
mod transition;
mod uneven;
mod wide;

pub(super) use batches::{BATCH, PlayBatch, batches};
pub(super) use compile::Compiled;
