//! The arguments that several commands share, and their limits.

mod console;
mod game;
mod output;
mod players;
mod run;

pub(super) use console::ConsoleArgs;
pub(super) use game::{GameArgs, HeapsArg, NimArgs};
pub(super) use output::{DialectArg, Format, OutputArgs};
pub(super) use players::{OwnArgs, SamplesArg, SeatArgs, refuse_to_replace};
pub(super) use run::{GamesArg, Pace, SeedArgs, parse_seed};
