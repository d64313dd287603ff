//! From a name that the user gave to something that plays: a built-in strategy, a policy table or
//! a user's program.

mod bot;
mod built_in;
mod command_line;
pub(crate) mod console;
mod error;
mod kinds;
mod known;
mod misreadings;
mod options;
mod pair;
mod parameters;
mod player;
mod sampling_progress;
mod script;
mod source;
mod spec;
mod store;
mod submission;
mod table;

pub(crate) use built_in::{GENERAL_STRATEGIES, StrategyRow, strategy_rows, usage};
pub(crate) use command_line::{CommandLine, file_name, split_words};
pub(crate) use console::Transcript;
pub(crate) use error::{AnswerKind, ErrorInGame, PlayerError, sandbox_failure};
#[cfg(feature = "python")]
pub(crate) use kinds::PlayerKind;
pub(crate) use known::{Knowledge, Known};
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
pub(crate) use script::{Adapter, SCRIPT_FLAGS, Script, adapter_source, find_python};
#[cfg(feature = "python")]
pub(crate) use source::Function;
pub(crate) use source::{Source, command_start};
#[cfg(feature = "python")]
pub(crate) use spec::LONGEST_LABEL;
pub(crate) use spec::{Entry, Spec, parse_players};
pub(crate) use store::Store;
pub(crate) use submission::{
    CopiedFile, Downloaded, FileKind, PACKAGES, Problem, Recipe, ScratchCopy, build, command_in,
    is_junk, names_file, owner_of, reads_the_keyboard, shown, source_of, test_the_player,
    without_txt,
};
pub(crate) use table::{
    FIRST_MARK, MOVER, TABLE_FLAGS, TableOptions, split_rows, spreadsheet_text,
};
