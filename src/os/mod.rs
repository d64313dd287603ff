//! What is asked of the operating system: child processes and their sandbox, whole-or-nothing
//! files, and clean-up at any exit.

pub(crate) mod cleanup;
#[cfg(target_os = "linux")]
mod guardian;
pub(crate) mod limits;
mod orphans;
mod output;
pub(crate) mod pipe;
mod process_group;
#[cfg(target_os = "linux")]
mod processes;
pub(crate) mod sandbox;
mod scratch;
pub(crate) mod terminal;
mod watchdog;

pub(crate) use orphans::adopt_orphans;
pub(crate) use output::{ClosedFile, Folder, OutputFile, WriteError};
pub(crate) use process_group::{Pipes, ProcessGroup};
pub(crate) use scratch::{ScratchFolder, real_path};
pub(crate) use watchdog::Watchdog;
