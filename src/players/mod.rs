//! From a name that the user gave to something that plays: a built-in strategy, a policy table or
//! a user's program.

mod bot;
mod built_in;
mod command_line;
pub(crate) mod console;
mod error;
mod kinds;
mod misreadings;
mod options;
mod pair;
mod parameters;
mod player;
mod sampling_progress;
mod script;
mod source;
mod spec;
mod table;

pub(crate) use built_in::{GENERAL_STRATEGIES, StrategyRow, strategy_rows, usage};
pub(crate) use command_line::CommandLine;
pub(crate) use console::Transcript;
pub(crate) use error::{ErrorInGame, PlayerError, sandbox_failure};
#[cfg(feature = "python")]
pub(crate) use kinds::PlayerKind;
#[cfg(feature = "cli")]
pub(crate) use misreadings::flags_making_perfect;
pub(crate) use options::{
    Loading, MEMORY, MISSING, MOVE_TIMEOUT, PlayerOptions, Purpose, SAMPLES, SANDBOX, SEED,
    SHORT_SEEDS,
};
pub(crate) use pair::{Pair, Seated};
pub(crate) use player::Player;
#[cfg(feature = "python")]
pub(crate) use script::set_usual_python;
pub(crate) use script::{Adapter, Script, adapter_source, find_python};
#[cfg(feature = "python")]
pub(crate) use source::Function;
pub(crate) use source::Source;
#[cfg(feature = "python")]
pub(crate) use spec::LONGEST_LABEL;
pub(crate) use spec::{Entry, Spec, parse_players};
pub(crate) use table::{
    FIRST_MARK, MOVER, TABLE_FLAGS, TableOptions, split_rows, spreadsheet_text,
};
