//! The commands, run as a user runs them.

mod arguments;
mod audit;
mod bench;
#[cfg(unix)]
mod board;
#[expect(dead_code, reason = "a program of its own, named here so that it is linted")]
mod bot_program;
mod bots;
mod consoles;
mod dialogue;
mod docs;
#[expect(dead_code, reason = "the library's tests use the rest")]
#[path = "../library/documented_stream.rs"]
mod documented_stream;
mod files;
mod grade;
mod learner_tables;
mod pictures;
mod promises;
mod questions;
mod report;
mod results;
mod rules;
#[cfg(target_os = "linux")]
mod sandbox;
mod scripts;
mod solve;
mod strategies;
mod support;
mod tables;
mod tournament;
mod verify;
