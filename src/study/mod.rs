//! The questions that users ask, answered with games and exact work side by side.

mod audits;
mod claim;
mod contest;
mod odds;
mod sayings;
mod tournament;
mod win_rates;

pub(crate) use audits::{Finding, audit_player};
pub(crate) use claim::{Claim, HeapVerdict, Verification};
pub(crate) use contest::{Contest, Pairing};
pub(crate) use odds::{PairOdds, pair_odds};
pub(crate) use sayings::Saying;
pub(crate) use tournament::{Standing, Tournament};
pub(crate) use win_rates::WinRates;

use crate::exact::Precision;
use crate::players::Sampling;

/// The largest heap for exact work, whose time grows with the square of the heap.
pub(crate) const LARGEST_EXACT_HEAP: u32 = 2_000;

/// A fraction would make a sample look like the truth.
fn precision_for(sampling: Option<Sampling>) -> Precision {
    sampling.map_or(Precision::Fractions, |_| Precision::Floats)
}
