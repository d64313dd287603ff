//! The report's charts, as SVG that stands alone or goes inline.

mod by_heap;
mod drawing;
mod pairs;

pub(super) use by_heap::loss_by_heap;
pub(super) use pairs::{all_win_rates, win_rates_of};
