//! The classic study of Nim and Tris, and the files that it is written as.

mod blunders;
mod chapter;
mod charts;
mod claims;
mod files;
mod lengths;
mod mending;
mod move_times;
mod openings;
mod page;
mod study;
mod summary;

pub(crate) use files::ReportFile;
pub(crate) use move_times::MoveTimes;
pub(crate) use study::{Plan, Report};
