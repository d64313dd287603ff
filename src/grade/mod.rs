//! Grades a class, as `docs/grade.md` describes it.
//!
//! 1. [`submissions`] finds what each student handed in.
//! 2. [`testing`] runs a copy of each, and gives its [`grades::Grade`].
//! 3. [`score`] turns that into a number and a rank.
//! 4. [`sheets`], [`pages`] and [`summary`] show the grades, and [`results_folder`] writes them.

mod class;
mod grades;
mod mistakes;
mod pages;
mod results_folder;
mod score;
mod sheets;
mod submissions;
mod summary;
mod testing;

pub(crate) use class::Class;
pub(crate) use results_folder::{ResultsFolder, check_apart};
pub(crate) use submissions::{find_submissions, read_roster};
