//! What is asked of the operating system: clean-up at any exit, and whole-or-nothing files.

pub(crate) mod cleanup;
mod file;

pub(crate) use file::{Folder, OutputFile, WriteError};
