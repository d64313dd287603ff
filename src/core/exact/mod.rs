//! Exact answers: odds by summing over every move, audits by searching through every reply, and
//! best play by working back from the end of the game.
//!
//! They begin with a graph, except that `ranked/` takes the large games that rank their positions.

mod audit;
mod best_play;
mod budget;
mod chance;
mod check;
mod count;
mod faced;
mod fold;
mod held_out;
mod lengths;
mod odds;
mod progress;
mod ranked;
mod search;
mod solution;

pub use audit::{Audit, Fault, Mistake, Verdict, audit};
pub(crate) use audit::{Auditor, Listing, MissedWin, MistakeCounts, mistake_among, mistake_at_ply};
pub use best_play::{ExploitingPlay, PerfectPlay};
pub use chance::{Chance, Fraction};
pub(crate) use check::check_moves;
pub(crate) use count::{Census, PlyCount, census};
pub(crate) use faced::{Choices, chances_to_face};
pub(crate) use fold::Precision;
pub(crate) use held_out::held_out_losses;
pub(crate) use lengths::{Length, lengths};
pub use odds::{Odds, odds, odds_by_start};
pub(crate) use odds::{OddsByStart, odds_by_first_move};
pub(crate) use progress::{Progress, Step, UNWATCHED, report};
pub(crate) use search::{Search, against_anyone};
pub(crate) use solution::Evaluation;
pub use solution::Solution;
