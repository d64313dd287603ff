//! A program that plays a whole game with a person in a terminal, as `docs/consoles.md` describes
//! it.
//!
//! It can be neither asked for a move nor put in a position. So a [`Program`] is played, each game
//! leaves a [`Transcript`], and a [`Reader`], which is learned from the first few, finds the moves
//! in it.

mod board;
mod explore;
mod failures;
mod game;
mod heap;
mod openings;
mod options;
mod pace;
mod program;
mod questions;
mod reader;
mod screen;
mod session;
mod transcript;

pub(crate) use explore::{ConsoleEvidence, GamesPlayed, play_console};
pub(crate) use game::ConsoleGame;
pub(crate) use options::{ANSWERS, BUDGET, CONSOLE_FLAGS, ConsoleOptions, KEYS};
pub(crate) use program::Program;
pub(crate) use reader::{End, OtherRules, ReadGame, Reader};
pub(crate) use transcript::{Stop, Transcript};

/// What the first games have shown.
pub(crate) struct Learned {
    pub reader: Box<dyn Reader>,
    pub transcripts: Vec<Transcript>,
}
