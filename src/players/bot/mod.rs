//! A user's program as a player, as `docs/bots.md` describes it.

mod agent;
mod answer;
mod command_line;
mod copies;
mod failure;
mod launch;
mod pool;
mod process;
mod stderr_tail;

pub(super) use agent::Bot;
pub(crate) use agent::as_told;
pub(crate) use command_line::CommandLine;
pub(super) use command_line::split_words;
pub(super) use launch::Launch;
pub(super) use stderr_tail::StderrTail;
