//! Exact answers: odds by summing over every move, audits by searching through every reply.

mod audit;
mod chance;
mod fold;
mod odds;
mod search;

pub use audit::{Audit, Fault, Mistake, Verdict, audit};
pub use chance::{Chance, Fraction};
pub(crate) use fold::Precision;
pub(crate) use odds::OddsByStart;
pub use odds::{Odds, odds, odds_by_start};
pub(crate) use search::{against_anyone, losing_games};
