//! The report's charts, as SVG that stands alone or goes inline.

mod by_heap;
mod drawing;
mod pairs;
mod strength;

pub(super) use by_heap::loss_by_heap;
pub(super) use pairs::{all_win_rates, win_rates_of};
pub(super) use strength::strength_against_time;
