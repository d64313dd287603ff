//! A user's program as a player, as `docs/bots.md` describes it.

mod agent;
mod copies;
mod failure;
mod launch;
mod pool;
mod process;
mod stderr_tail;
mod ways;

pub(super) use agent::Bot;
pub(crate) use agent::as_told;
pub(super) use launch::{Launch, RULES_VARIABLE};
pub(super) use stderr_tail::StderrTail;
