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
//! position is worth, and a [`Solution`] also how many plies the game then lasts.
//!
//! [`Nim`] and [`Tris`] (tic-tac-toe) are built in with their classic rules. A [`Variant`] is a game
//! under [`Rules`] that are chosen at run time: [`HeapRules`], [`PileRules`], [`BoardRules`] or your
//! own. For a game with no parameters, implement [`Game`].
//!
//! [`Random`], [`Noisy`], [`Minimax`], [`Mcts`], [`PerfectPlay`] and [`ExploitingPlay`] play any game.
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
//! The features stack. With `default-features = false` there is only this library. `study` adds the
//! layers that turn names into players and results into rows, and `cli` the command on top of those.

// Much below the front ends is called only by them. With one, every item must be in use.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod core;
#[cfg(test)]
mod testing;

#[cfg(feature = "study")]
mod kits;
#[cfg(feature = "study")]
mod os;
#[cfg(feature = "study")]
mod players;
#[cfg(feature = "study")]
mod study;
#[cfg(feature = "study")]
mod text;
#[cfg(feature = "study")]
mod view;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod grade;
#[cfg(feature = "cli")]
mod play;
#[cfg(feature = "python")]
mod python;
#[cfg(feature = "cli")]
mod report;

/// The `nimtris` binary. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;

pub use crate::core::agent::{Agent, Contestant, Match, Mcts, Sampling, sample};
pub use crate::core::error::{AgentError, Error, RulesError};
pub use crate::core::exact::{
    Audit, Chance, ExploitingPlay, Fault, Fraction, Mistake, Odds, PerfectPlay, Solution, Verdict,
    audit, odds, odds_by_start,
};
pub use crate::core::game::{
    Game, Move, Moves, Outcome, Record, Rules, Seat, Solver, Starts, Turn, Value, Variant,
    VariantPosition,
};
pub use crate::core::games::{
    Board, BoardRules, BoardWeightedProduct, Cell, Exploiter, Heap, HeapRules, HeapSmart, Heaps,
    Last, Mark, Marks, Nim, ParseBoardError, ParseHeapsError, Perfect, PileRules, Piles, Priority,
    PriorityRule, Smart, Take, Tris, WeightedProduct,
};
pub use crate::core::simulate::{
    Engine, Interval, Run, Tally, find_game, games, replay, simulate, simulate_by_start,
};
pub use crate::core::strategy::{
    Choice, Matchup, Minimax, Natural, Noisy, Random, Strategy, Table, Weights,
};
