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
mod submission;
mod table;
mod trial;

pub(super) use trial::Tester;
