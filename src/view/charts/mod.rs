//! Results as SVG, which stands alone or goes inline. The rows choose the picture.

mod axis;
mod bars;
mod boards;
mod by_fields;
mod by_kind;
pub(crate) mod drawing;
pub(crate) mod heat_map;
mod legend;
mod lines;
mod strength;
mod tiles;

pub(super) use by_fields::of_sheet;
pub(super) use by_kind::of_rows;
pub(crate) use drawing::Chart;
pub(crate) use strength::strength_against_time;
