//! The report's charts, as SVG that stands alone or goes inline.

mod blunders;
mod by_heap;
mod mending;
mod openings;
mod pairs;

pub(super) use blunders::wins_by_noise;
pub(super) use by_heap::loss_by_heap;
pub(super) use mending::{mending_by_depth, mending_by_rules};
pub(super) use openings::wins_by_first_cell;
pub(super) use pairs::{lengths_of_pairs, scores_of_pairs};
