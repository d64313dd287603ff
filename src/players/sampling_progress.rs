//! Tells the user how the sampling of a player is going.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use crate::core::agent::Watcher;
use crate::core::game::Move;
use crate::core::monitor::{Monitor, Work};
use crate::text::squeezed;

/// A player counts as slow once it has taken this long, at under [`SLOW_RATE`] answers a second.
const SLOW_TIME: Duration = Duration::from_secs(3);
const SLOW_RATE: f64 = 5_000.0;

pub(super) struct SamplingProgress<'a> {
    label: &'a str,
    monitor: &'a dyn Monitor,
    began: Instant,
    answers: AtomicU64,
    /// Until an answer has varied, or the hint has been given.
    may_hint: AtomicBool,
}

impl<'a> SamplingProgress<'a> {
    pub fn new(label: &'a str, monitor: &'a dyn Monitor) -> Self {
        Self { label, monitor, began: Instant::now(), answers: 0.into(), may_hint: true.into() }
    }

    fn is_slow(&self) -> bool {
        let taken = self.began.elapsed();
        taken > SLOW_TIME && (self.answers.load(Relaxed) as f64) < SLOW_RATE * taken.as_secs_f64()
    }
}

impl Watcher for SamplingProgress<'_> {
    fn round_begins(&self, round: u32, answers: u64) {
        let title = format!("{}, round {round}", squeezed(self.label, 14));
        self.monitor.begin(&title, Work::Answers(answers));
    }

    fn answered(&self) {
        self.answers.fetch_add(1, Relaxed);
        self.monitor.advance(1);
    }

    /// Notices a slow player that is being asked the same thing again to no purpose.
    fn position_done(&self, answers: &[Move]) {
        if answers.len() == 1 || answers.iter().any(|answer| *answer != answers[0]) {
            self.may_hint.store(false, Relaxed);
        }
        if self.is_slow() && self.may_hint.swap(false, Relaxed) {
            self.monitor.note(&format!(
                "{} is slow, and so far its answers never vary; if it uses no randomness, \
                 --samples 1 is {} times faster",
                self.label,
                answers.len()
            ));
        }
    }
}
