//! Grades all the submissions, several at a time, and ranks them.

use std::cmp::Reverse;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::grades::Grade;
use super::score::{ScoreRange, ranks};
use super::submissions::{Submission, page_names};
use super::testing::Tester;
use crate::kits::Kit;
use crate::os::cleanup::lock;
use crate::study::Setup;
use crate::text::squeezed;

pub(super) const WIDEST_NAME: usize = 30;

pub(crate) struct Class<'a> {
    pub(super) kit: &'a dyn Kit,

    /// What holds for the whole class.
    pub(super) setup: &'a Setup,
    /// In the order of the submissions.
    pub(super) grades: Vec<Grade>,
}

impl<'a> Class<'a> {
    /// `tell` is given a line whenever a submission is done.
    pub fn grade(
        setup: &'a Setup,
        submissions: &[Submission],
        tell: &(dyn Fn(&str) + Sync),
    ) -> Result<Self, String> {
        let (kit, sandbox) = (setup.kit(), &setup.options.sandbox);

        let tester = Tester::new(setup).map_err(|error| error.to_string())?;
        // A submission to a thread, since starting Python takes as long as asking it.
        let threads = rayon::current_num_threads();
        let threads_each = (threads / submissions.len()).max(1);
        let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let work = || {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(submission) = submissions.get(index) else { return };
                let grade = tester.grade(submission);
                if sandbox.fault().is_some() {
                    return;
                }
                let mut done = lock(&done);
                tell(&progress(&grade, done.len() + 1, submissions.len()));
                done.push((index, grade));
            }
        };
        let mut pools = Vec::new();
        for _ in 0..threads.min(submissions.len()) {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads_each).build();
            pools.push(pool.map_err(|error| {
                format!("cannot start the threads ({error}); try a smaller --threads")
            })?);
        }
        std::thread::scope(|scope| {
            for pool in &pools {
                scope.spawn(|| pool.install(work));
            }
        });

        if let Some(fault) = sandbox.fault() {
            return Err(format!(
                "{fault}. That is no student's fault, so no grade was written or changed"
            ));
        }
        let mut done = std::mem::take(&mut *lock(&done));
        done.sort_by_key(|(index, _)| *index);
        let mut grades: Vec<Grade> = done.into_iter().map(|(_, grade)| grade).collect();
        let pages = page_names(grades.iter().map(|grade| grade.student.as_str()));
        for (grade, page) in grades.iter_mut().zip(pages) {
            grade.page = page;
        }
        give_ranks(&mut grades);
        Ok(Self { kit, setup, grades })
    }

    /// The best first, and those with no score last.
    pub(super) fn standings(&self) -> Vec<&Grade> {
        let mut standings: Vec<&Grade> = self.grades.iter().collect();
        standings.sort_by_key(|grade| Reverse(grade.score()));
        standings
    }
}

fn give_ranks(grades: &mut [Grade]) {
    let mut scored = Vec::new();
    for grade in grades {
        scored.extend(grade.score().map(|score| (score, grade)));
    }
    scored.sort_by_key(|(score, _)| Reverse(*score));
    let range =
        |(score, grade): &(u32, &mut Grade)| ScoreRange::new(*score, grade.verdict(), grade.rate());
    let ranks = ranks(&scored.iter().map(range).collect::<Vec<_>>());
    for ((_, grade), rank) in scored.into_iter().zip(ranks) {
        grade.rank = Some(rank);
    }
}

/// The line that the terminal shows when a submission is done.
fn progress(grade: &Grade, done: usize, all: usize) -> String {
    let width = all.to_string().len();
    format!(
        "[{done:width$}/{all}] {}: {}",
        squeezed(&grade.student, WIDEST_NAME),
        grade.verdict_in_short()
    )
}
