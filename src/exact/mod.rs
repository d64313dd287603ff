//! Exact answers: odds by summing over every move, audits by searching through every reply, and
//! best play by working back from the end of the game.

mod audit;
mod budget;
mod chance;
mod exploiting_play;
#[cfg(feature = "study")]
mod first_moves;
mod fold;
mod odds;
mod perfect_play;
mod search;
mod solution;

pub use audit::{Audit, Fault, Mistake, Verdict, audit};
pub use chance::{Chance, Fraction};
pub use exploiting_play::ExploitingPlay;
pub use odds::{Odds, odds, odds_by_start};
pub use perfect_play::PerfectPlay;
pub use solution::Solution;
#[cfg(feature = "study")]
pub(crate) use {
    first_moves::odds_by_first_move,
    fold::Precision,
    odds::OddsByStart,
    search::{Search, against_anyone},
    solution::Evaluation,
};
