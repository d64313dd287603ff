//! A user's program as a player, as `docs/bots.md` describes it.

mod agent;
mod answer;
mod command_line;
mod copies;
mod failure;
mod pool;
mod process;
mod stderr_tail;

pub(super) use agent::Bot;
pub(super) use command_line::CommandLine;
