//! The compiled engine. `docs/architecture.md` works a small table through.
//!
//! [`compile`] turns a matchup's graph into a table of [transitions](transition). The kernel,
//! [`lockstep`], walks many games through that table side by side, in one of three
//! [layouts](layout): [`narrow`], which has two sizes, [`faint`] or [`wide`].

mod batches;
mod compile;
mod faint;
mod layout;
mod lockstep;
mod narrow;
mod one_lane;
mod search;
mod slots;
mod transition;
mod wide;

pub(super) use batches::batches;
pub(super) use compile::Compiled;
