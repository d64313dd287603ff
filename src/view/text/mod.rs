//! Results as text for people, in 80 columns.

pub(crate) mod audit;
pub(crate) mod bench;
mod cells;
pub(crate) mod claim;
mod console;
pub(crate) mod games;
pub(crate) mod listings;
pub(crate) mod mistakes;
pub(crate) mod odds;
pub(crate) mod remarks;
pub(crate) mod solve;
pub(crate) mod titles;
pub(crate) mod tournament;
pub(crate) mod win_rates;
