//! What each student handed in, from the class's folder or from a roster.

mod find;
mod method;
mod names;
mod roster;

use std::path::{Path, PathBuf};

pub(crate) use find::find_submissions;
pub(super) use method::{Method, Way};
pub(super) use names::page_names;
pub(crate) use roster::read_roster;

pub(crate) struct Submission {
    /// Safe to show.
    pub student: String,
    /// The file to test, or else a folder in which to look for it.
    pub path: PathBuf,
    /// The student's own folder, if there is one. It is `path`, or holds it.
    pub folder: Option<PathBuf>,
    /// Whether `path` only stands for all of the student's files in a flat download.
    pub(super) is_one_of_several: bool,
    /// How to read it. A roster may give several ways, one for each mode of the program.
    pub(super) methods: Vec<Method>,
}

impl Submission {
    /// All that the student handed in.
    pub fn whole(&self) -> &Path {
        self.folder.as_deref().unwrap_or(&self.path)
    }
}
