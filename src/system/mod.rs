//! What is asked of the operating system: child processes, whole-or-nothing files, and clean-up
//! at any exit.

pub(crate) mod cleanup;
mod file;
pub(crate) mod limits;
mod orphans;
pub(crate) mod pipe;
mod process_group;
mod watchdog;

pub(crate) use file::{Folder, OutputFile, WriteError};
pub(crate) use orphans::adopt_orphans;
pub(crate) use process_group::ProcessGroup;
pub(crate) use watchdog::Watchdog;
