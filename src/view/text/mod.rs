//! Results as text for people, in 80 columns.

pub(crate) mod audit;
pub(crate) mod bench;
pub(crate) mod claim;
pub(crate) mod compare;
pub(crate) mod counts;
mod drawing;
pub(crate) mod framing;
pub(crate) mod games;
pub(crate) mod listings;
pub(crate) mod odds;
pub(crate) mod solve;
pub(crate) mod sweep;
pub(crate) mod theory;
pub(crate) mod tournament;
pub(crate) mod win_rates;

pub(crate) use drawing::{caption, some_moves};
