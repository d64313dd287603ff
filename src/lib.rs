//! How good is this game strategy, where does it lose, and is my claim about it true?
//!
//! A [`Strategy`] maps each position of a [`Game`] to a weighted set of moves. Two of them make a
//! [`Matchup`], and these are the things to ask:
//!
//! | Function | Answer |
//! |---|---|
//! | [`simulate()`] | how millions of seeded games end |
//! | [`replay()`] | any one of those games, move by move |
//! | [`games()`], [`find_game()`] | all of them in order, or the first with some outcome |
//! | [`odds()`] | the exact chances that the games estimate |
//! | [`simulate_by_start()`], [`odds_by_start()`] | the tally or the chances from each start |
//! | [`audit()`] | whether any opponent can beat a strategy, and how |
//!
//! A player that can only be asked for one move at a time is an [`Agent`]. It plays in a [`Match`],
//! and [`sample()`] turns it into a [`Table`], which is a strategy. A [`Solver`] says what a
//! position is worth.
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

mod agent;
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

pub use agent::{Agent, AgentError, Contestant, Match, Sampling, sample};
/// The `nimtris` binary. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use error::Error;
pub use exact::{
    Audit, Chance, Fault, Fraction, Mistake, Odds, Verdict, audit, odds, odds_by_start,
};
pub use game::{Game, Move, Moves, Outcome, Record, Seat, Solver, Starts, Turn, Value};
pub use games::{
    Board, Cell, Exploiter, Heap, Heaps, Mark, Nim, ParseBoardError, ParseHeapsError, Perfect,
    Smart, Tris, WeightedProduct,
};
pub use simulate::{
    Engine, Interval, Run, Tally, find_game, games, replay, simulate, simulate_by_start,
};
pub use strategy::{Choice, Matchup, Natural, Random, Strategy, Table, Weights};
