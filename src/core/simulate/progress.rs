//! Reports progress in the middle of long work, so that it can be cancelled.
//!
//! The clock decides only when to report, never what is played.

use std::time::{Duration, Instant};

use super::run::Run;
use crate::core::error::Error;

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(50);

/// Reading the clock costs more than a quick move, so it is read less often while steps are quick.
const QUICK: Duration = Duration::from_millis(1);
const MOST_STEPS_UNTIMED: u32 = 256;

/// The progress of one thread through one piece of work.
pub(crate) struct Progress<'a> {
    run: &'a Run<'a>,
    reported_games: u64,
    last_report: Instant,
    last_reading: Instant,
    steps_between_readings: u32,
    steps_left: u32,
}

impl<'a> Progress<'a> {
    pub fn new(run: &'a Run<'a>) -> Self {
        let now = Instant::now();
        Self {
            run,
            reported_games: 0,
            last_report: now,
            last_reading: now,
            steps_between_readings: 1,
            steps_left: 1,
        }
    }

    /// Call it after each small step of work. `finished` counts this work's finished games.
    #[inline(always)]
    pub fn step(&mut self, finished: impl FnOnce() -> u64) -> Result<(), Error> {
        self.steps_left -= 1;
        if self.steps_left == 0 && self.is_report_due() {
            return self.report(finished());
        }
        Ok(())
    }

    /// Reports now that this many games are finished in all.
    pub fn report(&mut self, finished: u64) -> Result<(), Error> {
        let games = finished - self.reported_games;
        (self.reported_games, self.last_report) = (finished, self.last_reading);
        self.run.played(games)
    }

    #[cold]
    fn is_report_due(&mut self) -> bool {
        let now = Instant::now();
        self.steps_between_readings = if now - self.last_reading < QUICK {
            MOST_STEPS_UNTIMED.min(2 * self.steps_between_readings)
        } else {
            1
        };
        (self.last_reading, self.steps_left) = (now, self.steps_between_readings);
        now - self.last_report >= TIME_BETWEEN_REPORTS
    }
}
