//! Exact answers: odds by summing over every move, audits by searching through every reply, and
//! best play by working back from the end of the game.
//!
//! They begin with a graph, except that `ranked/` takes the large games that rank their positions.

mod audit;
mod budget;
mod chance;
#[cfg(feature = "study")]
mod check;
mod exploiting_play;
#[cfg(feature = "study")]
mod first_moves;
mod fold;
mod mean;
mod odds;
mod perfect_play;
mod progress;
mod ranked;
mod search;
mod solution;
mod solved_table;

#[cfg(feature = "study")]
pub(crate) use audit::Auditor;
#[cfg(feature = "study")]
pub(crate) use audit::Listing;
#[cfg(feature = "study")]
pub(crate) use audit::mistake_among;
#[cfg(feature = "study")]
pub(crate) use audit::positions_with;
pub use audit::{Audit, Fault, Mistake, Verdict, audit};
pub use chance::{Chance, Fraction};
#[cfg(feature = "study")]
pub(crate) use check::check_moves;
pub use exploiting_play::ExploitingPlay;
#[cfg(feature = "study")]
pub(crate) use first_moves::odds_by_first_move;
#[cfg(feature = "study")]
pub(crate) use fold::Precision;
#[cfg(feature = "study")]
pub(crate) use odds::OddsByStart;
pub use odds::{Odds, odds, odds_by_start};
pub use perfect_play::PerfectPlay;
#[cfg(feature = "study")]
pub(crate) use progress::Step;
#[cfg(feature = "study")]
pub(crate) use progress::UNWATCHED;
#[cfg(feature = "study")]
pub(crate) use search::Search;
#[cfg(feature = "study")]
pub(crate) use search::against_anyone;
#[cfg(feature = "study")]
pub(crate) use solution::Evaluation;
pub use solution::Solution;
