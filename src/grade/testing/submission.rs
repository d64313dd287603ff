//! Grades one submission: copies it, chooses its file, and tries each way of reading that.

use std::path::PathBuf;

use super::trial::{Notes, Tester, Trial};
use crate::grade::grades::{Grade, Mode};
use crate::grade::submissions::{Method, Submission};
use crate::players::{CopiedFile, Problem, ScratchCopy, file_name, test_the_player};
use crate::text::safe;

impl Tester<'_> {
    pub fn grade(&self, submission: &Submission) -> Grade {
        let named = Some(submission.path.as_path()).filter(|_| !submission.is_one_of_several);
        let outcome = |grade: &Grade| match grade.score() {
            _ if grade.modes.is_err() => None,
            Some(score) => Some(format!("score {score}")),
            None => Some(grade.verdict().to_string()),
        };
        let graded =
            ScratchCopy::of(submission.whole(), &self.setup.options.sandbox).and_then(|copy| {
                let test = |file: &CopiedFile| self.grade_file(submission, &copy, file);
                test_the_player(&copy, named, self.kit.about(), test, outcome)
            });
        graded.unwrap_or_else(|problem| unread(submission, problem))
    }

    fn grade_file(&self, submission: &Submission, copy: &ScratchCopy, file: &CopiedFile) -> Grade {
        let (notes, name) = (&Notes::default(), file_name(&file.relative));
        let mut modes = Vec::new();
        for method in &submission.methods {
            let method = method.or_from(&self.setup.flags);
            match (Trial { tester: self, copy, file, method, notes }).run() {
                Ok(found) => modes.extend(found),
                Err(failure) => {
                    let message = copy.without_root(&failure.message);
                    let grade = unread(submission, Problem { message, ..failure });
                    return Grade { file: file.original.clone(), name, ..grade };
                }
            }
        }
        let mut methods: Vec<Method> = modes.iter().map(|mode| mode.method.clone()).collect();
        methods.dedup();
        for mode in &mut modes {
            if methods.len() > 1 && mode.name.is_none() {
                mode.name = Some(what_sets_apart(&mode.method, &methods));
            }
            if let Some(failure) = &mut mode.failure {
                failure.message = copy.without_root(&failure.message);
            }
        }
        let doubts = notes.take_doubts();
        let notes = notes.take().iter().map(|note| copy.without_root(note)).collect();
        Grade {
            name,
            methods,
            notes,
            doubts,
            ..new_grade(submission, file.original.clone(), Ok(modes))
        }
    }
}

/// A name for the mode that one of several methods gives: a function, or an option's value.
fn what_sets_apart(method: &Method, all: &[Method]) -> String {
    let is_in_all = |word: &&String| all.iter().all(|other| other.words.contains(word));
    let own = method.words.iter().find(|word| !is_in_all(word) && !word.starts_with("--"));
    own.map_or_else(|| method.to_string(), |word| safe(word))
}

fn new_grade(submission: &Submission, file: PathBuf, modes: Result<Vec<Mode>, Problem>) -> Grade {
    Grade {
        student: submission.student.clone(),
        name: file_name(&file),
        file,
        folder: submission.folder.clone(),
        methods: submission.methods.clone(),
        modes,
        notes: Vec::new(),
        doubts: Vec::new(),
        rank: None,
        page: String::new(),
    }
}

fn unread(submission: &Submission, failure: Problem) -> Grade {
    new_grade(submission, submission.path.clone(), Err(failure))
}
