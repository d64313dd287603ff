//! What is asked of the operating system: child processes, whole-or-nothing files, and clean-up
//! at any exit.

pub(crate) mod cleanup;
mod file;
mod folder;
mod folder_lock;
pub(crate) mod limits;
mod orphans;
pub(crate) mod pipe;
mod process_group;
mod scratch;
pub(crate) mod terminal;
mod watchdog;
mod write_error;

pub(crate) use file::OutputFile;
pub(crate) use folder::Folder;
pub(crate) use orphans::adopt_orphans;
pub(crate) use process_group::ProcessGroup;
pub(crate) use scratch::ScratchFolder;
pub(crate) use watchdog::Watchdog;
pub(crate) use write_error::WriteError;
