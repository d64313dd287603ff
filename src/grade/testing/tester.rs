//! Grades one submission: copies it, chooses its file, and tries each way of reading that.

use std::path::PathBuf;
use std::sync::Mutex;

use super::candidates::candidates;
use super::copy::{CopiedFile, ScratchCopy};
use super::notes::Notes;
use super::trial::Trial;
use crate::core::error::Error;
use crate::core::game::Game;
use crate::grade::grades::{Failure, Grade, Mode};
use crate::grade::settings::Settings;
use crate::grade::submissions::{Method, Submission, shown};
use crate::kits::Kit;
use crate::players::find_python;
use crate::study::options::{USUAL_TIMEOUT, parse_timeout};
use crate::study::{BestMoveTest, TestPosition};
use crate::text::{list, safe};

/// With more files than this that could be the player, none of them is tried.
const MOST_CANDIDATES: usize = 8;

pub(in crate::grade) struct Tester<'a, G: Game> {
    pub(super) kit: &'a dyn Kit<G>,
    pub(super) settings: &'a Settings,
    /// Held while a console is played.
    pub(super) console_turn: Mutex<()>,
    test: Option<BestMoveTest<G>>,
}

impl<'a, G: Game> Tester<'a, G> {
    pub fn new(kit: &'a dyn Kit<G>, settings: &'a Settings) -> Result<Self, Error> {
        // Looked for now, since later the search could be taken for a submission's orphan. If there
        // is no Python, each script's row says so.
        let _ = find_python();
        let test = BestMoveTest::new(kit, settings.sampling.seed)?;
        Ok(Self { kit, settings, console_turn: Mutex::new(()), test })
    }

    pub(super) fn test_positions(&self) -> &[TestPosition<G>] {
        self.test.as_ref().map_or(&[], |test| &test.positions)
    }

    pub fn grade(&self, submission: &Submission) -> Grade<G> {
        let copy = match ScratchCopy::of(submission) {
            Ok(copy) => copy,
            Err(error) => {
                return unread(
                    submission,
                    Failure::not_loaded(format!("it cannot be copied: {error}")),
                );
            }
        };
        let groups = match copy.files.iter().find(|file| file.original == submission.path) {
            Some(named) => vec![vec![named]],
            None if submission.path.is_dir() => candidates(&copy, self.kit.about()),
            None => Vec::new(),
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

    fn grade_file(
        &self,
        submission: &Submission,
        copy: &ScratchCopy,
        file: &CopiedFile,
    ) -> Grade<G> {
        let notes = Notes::for_ever();
        let mut modes = Vec::new();
        for method in &submission.methods {
            let method = self.with_settings(method);
            match (Trial { tester: self, copy, file, method, notes }).run() {
                Ok(found) => modes.extend(found),
                Err(failure) => {
                    let message = copy.without_root(&failure.message);
                    let grade = unread(submission, Failure { message, ..failure });
                    return Grade { file: file.original.clone(), ..grade };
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
        let notes = notes.take().iter().map(|note| copy.without_root(note)).collect();
        Grade { methods, notes, ..new_grade(submission, file.original.clone(), Ok(modes)) }
    }

    /// The class's options fill in what the row leaves open.
    fn with_settings(&self, method: &Method) -> Method {
        let loading = self.settings.loading;
        let is_usual = parse_timeout(USUAL_TIMEOUT) == Ok(loading.move_timeout);
        Method {
            seat: method.seat.or(self.settings.seat),
            random_if_missing: method.random_if_missing || loading.random_if_missing,
            move_timeout: method.move_timeout.or((!is_usual).then_some(loading.move_timeout)),
            ..method.clone()
        }
    }
}

/// A name for the mode that one of several methods gives: a function, or an option's value.
fn what_sets_apart(method: &Method, all: &[Method]) -> String {
    let is_in_all = |word: &&String| all.iter().all(|other| other.words.contains(word));
    let own = method.words.iter().find(|word| !is_in_all(word) && !word.starts_with("--"));
    own.map_or_else(|| method.to_string(), |word| safe(word))
}

fn new_grade<G: Game>(
    submission: &Submission,
    file: PathBuf,
    modes: Result<Vec<Mode<G>>, Failure>,
) -> Grade<G> {
    Grade {
        student: submission.student.clone(),
        file,
        folder: submission.folder.clone(),
        methods: submission.methods.clone(),
        modes,
        notes: Vec::new(),
        rank: None,
        page: String::new(),
    }
}

fn unread<G: Game>(submission: &Submission, failure: Failure) -> Grade<G> {
    new_grade(submission, submission.path.clone(), Err(failure))
}

fn which_one(files: impl Iterator<Item = String>) -> Failure {
    Failure::not_understood(format!(
        "the player could be {}; name its file in the roster",
        list(files, "or")
    ))
}

fn nothing_to_test(copy: &ScratchCopy) -> Failure {
    let names = copy.files.iter().take(MOST_CANDIDATES).map(|file| shown(&file.relative));
    Failure::not_loaded(if copy.files.is_empty() {
        "the folder is empty".to_owned()
    } else {
        format!("no program or table was found among {}", list(names, "and"))
    })
}
