//! Exact answers: odds by summing over every move, audits by searching through every reply.

mod audit;
mod chance;
mod fold;
mod odds;
mod search;

pub use audit::{Audit, Fault, Mistake, Verdict, audit};
pub use chance::{Chance, Fraction};
pub use odds::{Odds, odds, odds_by_start};
#[cfg(feature = "study")]
pub(crate) use {
    fold::Precision,
    odds::OddsByStart,
    search::{Search, against_anyone},
};
