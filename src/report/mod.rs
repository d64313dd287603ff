//! The classic study of Nim and Tris, and the files that it is written as.

mod blunders;
mod chapter;
mod charts;
mod claims;
mod files;
mod lengths;
mod mending;
mod openings;
mod page;
mod plan;
mod study;
mod summary;

pub(crate) use files::ReportFile;
pub(crate) use plan::Plan;
pub(crate) use study::{MoveTimes, Report};
