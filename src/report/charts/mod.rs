//! The report's charts, as SVG that stands alone or goes inline.

mod blunders;
mod by_heap;
mod drawing;
mod heat_map;
mod mending;
mod openings;
mod pairs;
mod strength;

pub(super) use blunders::wins_by_noise;
pub(super) use by_heap::loss_by_heap;
pub(super) use drawing::percent_in_chart;
pub(super) use mending::{mending_by_depth, mending_by_rules};
pub(super) use openings::wins_by_first_cell;
pub(super) use pairs::{lengths_of_pairs, scores_of_pairs};
pub(super) use strength::strength_against_time;
