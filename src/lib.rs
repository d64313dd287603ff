//! How good is this game strategy, where does it lose, and is my claim about it true?
//!
//! A [`Strategy`] maps each position of a [`Game`] to a weighted set of moves. Two of them make a
//! [`Matchup`], and there are four things to ask:
//!
//! | Function | Answer |
//! |---|---|
//! | [`simulate()`] | how millions of seeded games end |
//! | [`replay()`] | any one of those games, move by move |
//! | [`odds()`] | the exact chances that the games estimate |
//! | [`audit()`] | whether any opponent can beat a strategy, and how |
//!
//! [`Nim`] and [`Tris`] (tic-tac-toe) are built in; implement [`Game`] for another.
//!
//! ```
//! use nimtris::{Heaps, Matchup, Outcome, Run, Smart, odds, simulate};
//!
//! let starts = "10..100".parse::<Heaps>()?.starts();
//! let matchup = Matchup::new(&Smart, &Smart, &starts);
//!
//! let exact = odds(&matchup)?;
//! let first_wins = exact.chance(Outcome::FirstWins);
//! assert_eq!(first_wins.fraction().unwrap().to_string(), "88/91");
//!
//! let played = simulate(&matchup, &Run::new(1_000_000))?;
//! assert!((played.rate(Outcome::FirstWins) - first_wins.rate()).abs() < 0.001);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With `default-features = false`, the command line's dependencies are left out.

// The lower modules have private items that only the command line uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod cli;
mod dice;
mod error;
mod exact;
mod game;
mod games;
mod graph;
#[cfg(feature = "cli")]
mod kits;
#[cfg(feature = "cli")]
mod output;
#[cfg(feature = "cli")]
mod play;
#[cfg(feature = "cli")]
mod players;
#[cfg(feature = "cli")]
mod report;
mod simulate;
mod strategy;
#[cfg(feature = "cli")]
mod study;
#[cfg(feature = "cli")]
mod system;
#[cfg(test)]
mod testing;
mod text;

/// The `nimtris` binary. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use error::Error;
pub use exact::{Audit, Chance, Fault, Fraction, Mistake, Odds, Verdict, audit, odds};
pub use game::{Game, Move, Moves, Outcome, Record, Seat, Starts, Turn, Value};
pub use games::{
    Board, Cell, Exploiter, Heap, Heaps, Mark, Nim, ParseBoardError, ParseHeapsError, Perfect,
    Smart, Tris, WeightedProduct,
};
pub use simulate::{Engine, Interval, Run, Tally, replay, simulate};
pub use strategy::{Choice, Matchup, Random, Strategy, Weights};
