//! From a name that the user gave to something that plays: a built-in strategy, a policy table or
//! a user's program.

mod bot;
pub(crate) mod console;
mod error;
mod general;
mod labels;
mod listing;
mod loading;
mod names;
mod pair;
mod paths;
mod percentage;
mod player;
mod sampling_progress;
mod script;
mod search_size;
mod seated;
mod source;
mod spec;
mod table;
mod unread_script;

pub(crate) use bot::CommandLine;
pub(crate) use console::{ConsoleOptions, Transcript};
pub(crate) use error::{ErrorInGame, PlayerError};
pub(crate) use general::GENERAL_STRATEGIES;
pub(crate) use labels::parse_players;
pub(crate) use listing::{StrategyRow, strategy_rows};
pub(crate) use loading::{IllegalMoves, Loading};
pub(crate) use names::usage;
pub(crate) use pair::Pair;
pub(crate) use player::Player;
pub(crate) use script::{adapter_source, find_python};
pub(crate) use seated::{Seated, usual_seats};
pub(crate) use spec::Spec;
pub(crate) use table::TableOptions;
#[cfg(feature = "cli")]
pub(crate) use table::split_rows;
#[cfg(feature = "cli")]
pub(crate) use table::spreadsheet_text;
