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

pub use audit::{Audit, Fault, Mistake, Verdict, audit};
pub use chance::{Chance, Fraction};
pub use exploiting_play::ExploitingPlay;
pub use odds::{Odds, odds, odds_by_start};
pub use perfect_play::PerfectPlay;
pub use solution::Solution;
#[cfg(feature = "study")]
pub(crate) use {
    audit::{Auditor, Listing, mistake_among, positions_with},
    check::check_moves,
    first_moves::odds_by_first_move,
    fold::Precision,
    odds::OddsByStart,
    progress::{Step, UNWATCHED},
    search::{Search, against_anyone},
    solution::Evaluation,
};
