//! The page for the projector, and the page for each student.

mod commands;
mod feedback;
mod index;
mod page;
mod phrases;

pub(super) use feedback::feedback;
pub(super) use index::index;
