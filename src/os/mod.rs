//! What is asked of the operating system: child processes, whole-or-nothing files, and clean-up
//! at any exit.

pub(crate) mod cleanup;
pub(crate) mod limits;
mod orphans;
mod output;
pub(crate) mod pipe;
mod process_group;
#[cfg(target_os = "linux")]
mod processes;
pub(crate) mod terminal;
mod watchdog;

pub(crate) use cleanup::ScratchFolder;
pub(crate) use orphans::adopt_orphans;
pub(crate) use output::{Folder, OutputFile, WriteError};
pub(crate) use process_group::ProcessGroup;
pub(crate) use watchdog::Watchdog;
