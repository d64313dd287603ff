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

use std::io;

pub(crate) use class::Class;
pub(crate) use results_folder::{ResultsFolder, check_apart, holds_only_results};
pub(crate) use submissions::{find_submissions, read_roster};

use self::grades::Grade;
use self::results_folder::Results;
use crate::text::Language;
use crate::view::Dialect;

impl Class<'_> {
    /// The texts of the files to write.
    pub fn results(&self, language: Language, dialect: Dialect) -> io::Result<Results> {
        let (grades, roster) = (sheets::grades(self, dialect)?, sheets::roster(self, dialect)?);

        let page = |grade: &Grade| (grade.page.clone(), pages::feedback(self, grade, language));
        let feedback: Vec<(String, String)> = self.grades.iter().map(page).collect();
        let others = [&grades, &roster].into_iter().chain(feedback.iter().map(|(_, text)| text));
        let index = pages::index(self, language, &others.map(String::as_str).collect::<Vec<_>>());
        Ok(Results { grades, roster, index, feedback })
    }
}
