//! Runs a copy of a submission, and finds out how it plays.

mod answers;
mod build;
mod candidates;
mod console;
mod copy;
mod function;
mod java_source;
mod rate;
mod script_modes;
mod table;
mod tester;
mod trial;

pub(super) use build::Recipe;
pub(super) use tester::Tester;
