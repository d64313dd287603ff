//! Time: the budget, how long a program may take to start, and how many games run at once.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::core::monitor::{Monitor, Work};
use crate::os::cleanup::lock;
use crate::os::limits;
use crate::text::squeezed;

/// Until its first reply, a program gets this much more time, as a bot does.
const START_UP: Duration = Duration::from_secs(30);

/// Once so many games have got that far, it gets only a few times what the slowest of them took.
const START_UPS_TO_SEE: usize = 8;
const START_UP_MARGIN: u32 = 4;

/// How often the monitor is asked whether to stop.
const CANCELLING_CHECK: Duration = Duration::from_millis(50);

const MOST_SIDE_BY_SIDE: usize = 32;
/// The files that are open for one game, with some to spare.
const FILES_PER_GAME: usize = 16;

pub(crate) struct Pace<'a> {
    title: String,
    budget: Duration,
    monitor: &'a dyn Monitor,
    began: Instant,
    is_cancelled: AtomicBool,
    /// How many games have got to the program's first reply, and the longest that took.
    start_ups: Mutex<(usize, Duration)>,
    /// Over all games, in microseconds.
    time_running: AtomicU64,
    time_idle: AtomicU64,
}

impl<'a> Pace<'a> {
    pub(super) fn new(label: &str, budget: Duration, monitor: &'a dyn Monitor) -> Self {
        Self {
            title: format!("{}, a round of games", squeezed(label, 19)),
            budget,
            monitor,
            began: Instant::now(),
            is_cancelled: AtomicBool::new(false),
            start_ups: Mutex::default(),
            time_running: AtomicU64::new(0),
            time_idle: AtomicU64::new(0),
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.elapsed() >= self.budget
            || self.is_cancelled.load(Relaxed)
            || self.monitor.is_cancelled()
    }

    /// The time that a program gets on top of a move's, until its first reply.
    pub(super) fn start_up(&self) -> Duration {
        let (seen, slowest) = *lock(&self.start_ups);
        if seen < START_UPS_TO_SEE { START_UP } else { START_UP.min(START_UP_MARGIN * slowest) }
    }

    pub(super) fn count_start_up(&self, time: Duration) {
        let (seen, slowest) = &mut *lock(&self.start_ups);
        (*seen, *slowest) = (*seen + 1, time.max(*slowest));
    }

    pub(super) fn count_time(&self, time: Duration, is_running: bool) {
        let total = if is_running { &self.time_running } else { &self.time_idle };
        total.fetch_add(time.as_micros() as u64, Relaxed);
    }

    /// How many games keep the processors busy. That is many, if the program mostly sleeps.
    pub fn games_at_once(&self) -> usize {
        let running = self.time_running.load(Relaxed).max(1);
        let idle_per_running = (self.time_idle.load(Relaxed) / running).min(100) as usize;
        let most = MOST_SIDE_BY_SIDE.min(limits::open_files() / FILES_PER_GAME);
        ((limits::cores() + 1) * (1 + idle_per_running)).min(most).max(1)
    }

    /// Calls `play` with each index below `count`, and gives the results in that order. It stops
    /// early when the budget runs out, or when `play` gives `None`.
    pub fn side_by_side<T: Send>(
        &self,
        count: usize,
        play: impl Fn(usize) -> Option<T> + Sync,
    ) -> Vec<T> {
        self.monitor.begin(&self.title, Work::Games(count as u64));
        let next = AtomicUsize::new(0);
        let work = |finished: Sender<(usize, T)>| {
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= count || self.is_out_of_time() {
                    return;
                }
                let Some(result) = play(index) else { return };
                // The receiver outlives every worker.
                let _ = finished.send((index, result));
            }
        };
        let (sender, receiver) = channel();
        let mut results = Vec::new();
        thread::scope(|scope| {
            let mut has_worker = false;
            for _ in 0..self.games_at_once().min(count) {
                let sender = sender.clone();
                // If the system has no thread to spare, the others do its share.
                has_worker |= thread::Builder::new().spawn_scoped(scope, || work(sender)).is_ok();
            }
            if has_worker {
                drop(sender)
            } else {
                work(sender)
            }
            // A monitor may listen to this thread alone, as Python's does.
            loop {
                match receiver.recv_timeout(CANCELLING_CHECK) {
                    Ok(result) => {
                        results.push(result);
                        self.monitor.advance(1);
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                self.is_cancelled.fetch_or(self.monitor.is_cancelled(), Relaxed);
            }
        });
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
