//! Grades one submission: copies it, chooses its file, and tries each way of reading that.

use std::path::PathBuf;

use super::candidates::candidates;
use super::copy::{CopiedFile, ScratchCopy};
use super::trial::{Notes, Tester, Trial};
use crate::grade::grades::{Grade, Mode, Problem};
use crate::grade::submissions::{FileKind, Method, Submission, name_of, shown};
use crate::os::ScratchFolder;
use crate::text::{list, safe};

/// With more files than this that could be the player, none of them is tried.
const MOST_CANDIDATES: usize = 8;

impl Tester<'_> {
    pub fn grade(&self, submission: &Submission) -> Grade {
        let sandbox = &self.setup.options.sandbox;
        let copy = match ScratchFolder::create() {
            Ok(folder) => ScratchCopy::of(submission, folder),
            Err(error) => {
                return unread(submission, Problem::not_loaded(sandbox.cannot_write(&error)));
            }
        };
        let copy = match copy {
            Ok(copy) => copy,
            Err(error) => {
                sandbox.notice(&error);
                return unread(
                    submission,
                    Problem::not_loaded(format!("it cannot be copied: {error}")),
                );
            }
        };
        let holds_several = submission.path.is_dir()
            || submission.is_one_of_several
            || FileKind::of(&submission.path) == FileKind::Zip;
        let groups = if holds_several {
            candidates(&copy, self.kit.about())
        } else {
            vec![copy.files.iter().filter(|file| file.original == submission.path).collect()]
        };
        let mut first_unread = None;
        for group in groups {
            if group.len() > MOST_CANDIDATES {
                let names = group.iter().take(MOST_CANDIDATES).map(|file| shown(&file.relative));
                return unread(submission, which_one(names.chain(["others".to_owned()])));
            }
            let (mut read, mut names) = (Vec::new(), Vec::new());
            for file in group {
                let grade = self.grade_file(submission, &copy, file);
                if grade.modes.is_err() {
                    first_unread.get_or_insert(grade);
                } else {
                    names.push(format!("{} ({})", shown(&file.relative), grade.verdict()));
                    read.push(grade);
                }
            }
            if read.iter().any(|grade| grade.score() != read[0].score()) {
                return unread(submission, which_one(names.into_iter()));
            }
            if let Some(grade) = read.into_iter().next() {
                return grade;
            }
        }
        first_unread.unwrap_or_else(|| unread(submission, nothing_to_test(&copy)))
    }

    fn grade_file(&self, submission: &Submission, copy: &ScratchCopy, file: &CopiedFile) -> Grade {
        let (notes, name) = (&Notes::default(), name_of(&file.relative));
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
        name: name_of(&file),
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

fn which_one(files: impl Iterator<Item = String>) -> Problem {
    Problem::not_understood(format!(
        "the player could be {}; name its file in the roster",
        list(files, "or")
    ))
}

fn nothing_to_test(copy: &ScratchCopy) -> Problem {
    let names = copy.files.iter().take(MOST_CANDIDATES).map(|file| shown(&file.relative));
    Problem::not_loaded(if copy.files.is_empty() {
        "the folder is empty".to_owned()
    } else {
        format!("no program or table was found among {}", list(names, "and"))
    })
}
