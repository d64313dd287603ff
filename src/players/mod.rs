//! From a name that the user gave to something that plays: a built-in strategy, a policy table or
//! a user's program.

mod bot;
mod built_in;
pub(crate) mod console;
mod error;
mod misreadings;
mod options;
mod pair;
mod paths;
mod percentage;
mod player;
mod sampling_progress;
mod script;
mod search_size;
mod source;
mod spec;
mod table;
mod wrappers;

pub(crate) use bot::CommandLine;
pub(crate) use built_in::{GENERAL_STRATEGIES, StrategyRow, strategy_rows, usage};
pub(crate) use console::{ConsoleOptions, Transcript};
pub(crate) use error::{ErrorInGame, PlayerError};
pub(crate) use options::{
    Loading, MISSING, MOVE_TIMEOUT, PlayerOptions, Purpose, SAMPLES, SEED, SHORT_SEEDS,
};
pub(crate) use pair::{Pair, Seated};
pub(crate) use player::Player;
pub(crate) use script::{Script, adapter_source, find_python};
pub(crate) use source::{Function, Source};
pub(crate) use spec::{Entry, LONGEST_LABEL, Spec, parse_players};
pub(crate) use table::{
    FIRST_MARK, MOVER, TABLE_FLAGS, TableOptions, split_rows, spreadsheet_text,
};
