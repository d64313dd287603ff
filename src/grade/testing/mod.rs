//! Runs a copy of a submission, and finds out how it plays.

mod answers;
mod console;
mod function;
mod rate;
mod submission;
mod table;
mod trial;

pub(super) use trial::Tester;
