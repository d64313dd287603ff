//! Kills a child process that owes an answer, and is late with it or can no longer give it.
//!
//! The thread that asked can then simply block on the pipe, which is as fast as a round trip gets:
//! killing the child ends the wait.

use std::process::ChildStdin;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use std::{io, thread};

use super::cleanup::lock;
use super::pipe;
use super::process_group::{Leader, ProcessGroup};
use super::sandbox::Run;

/// The watching thread counts its own ticks and reads no clock, so that time spent suspended by
/// Ctrl-Z is not held against a child.
const TICK: Duration = Duration::from_millis(20);

/// A program in the sandbox may sleep for this many times as long as it may compute.
const SLEEP_PER_TIME_LIMIT: u32 = 2;

/// One thread serves all the watchdogs. It runs for as long as this list has any.
static TIMERS: Mutex<Vec<Timer>> = Mutex::new(Vec::new());

pub(crate) struct Watchdog {
    leader: Arc<Leader>,
    input: Weak<ChildStdin>,
    /// A program in the sandbox is timed by its own work, and any other by the clock.
    run: Weak<Run>,
    timeout: Duration,
    /// The first answer gets this much more time.
    start_up: Duration,
    /// How many requests have been made.
    requests: AtomicU64,
    is_waiting: AtomicBool,
    /// Whether the latest request gets the time of a first one.
    is_long: AtomicBool,
    has_timed_out: AtomicBool,
}

impl Watchdog {
    pub fn start(
        group: &ProcessGroup,
        input: &Arc<ChildStdin>,
        run: Option<&Arc<Run>>,
        timeout: Duration,
        start_up: Duration,
    ) -> io::Result<Arc<Self>> {
        let watchdog = Arc::new(Self {
            leader: Arc::clone(&group.leader),
            input: Arc::downgrade(input),
            run: run.map(Arc::downgrade).unwrap_or_default(),
            timeout,
            start_up,
            requests: AtomicU64::new(0),
            is_waiting: AtomicBool::new(false),
            is_long: AtomicBool::new(false),
            has_timed_out: AtomicBool::new(false),
        });
        let mut timers = lock(&TIMERS);
        if timers.is_empty() {
            thread::Builder::new().spawn(watch_all)?;
        }
        timers.push(Timer { watchdog: Arc::downgrade(&watchdog), ..Timer::default() });
        Ok(watchdog)
    }

    /// A long request gets as much time as the first.
    pub fn request_made(&self, is_long: bool) {
        let earlier = self.requests.fetch_add(1, SeqCst);
        self.is_long.store(is_long || earlier == 0, SeqCst);
        self.is_waiting.store(true, SeqCst);
    }

    pub fn wait_ended(&self) {
        self.is_waiting.store(false, SeqCst);
    }

    pub fn is_first_request(&self) -> bool {
        self.requests.load(SeqCst) == 1
    }

    /// Whether the child was killed for passing the time limit.
    pub fn has_timed_out(&self) -> bool {
        self.has_timed_out.load(SeqCst)
    }

    /// The time limit for the latest request.
    pub fn time_limit(&self) -> Duration {
        if self.is_long.load(SeqCst) { self.timeout + self.start_up } else { self.timeout }
    }

    /// Kills again at each tick until the wait ends: an orphan may hold the output open, and is
    /// found only once its parent has died.
    fn check(&self, waited: Duration) {
        if self.cannot_answer() {
            self.leader.kill_group();
        } else if waited >= self.time_limit() {
            self.has_timed_out.store(true, SeqCst);
            self.leader.kill_group();
        }
    }

    /// A leader that exits with success may be a launcher, which has left a child to answer. That
    /// child must then be reading the input.
    fn cannot_answer(&self) -> bool {
        let Some(status) = self.leader.exit_status() else { return false };
        let Some(input) = self.input.upgrade() else { return true };
        !status.success() || !pipe::has_reader(&input)
    }
}

/// How long one watchdog's latest request has taken.
#[derive(Default)]
struct Timer {
    watchdog: Weak<Watchdog>,
    request: u64,
    /// By the clock; or, in the sandbox, while the program slept.
    waited: Duration,
    /// The program's processor time when the request was first seen to be slow.
    computed_before: Option<Duration>,
}

impl Timer {
    fn tick(&mut self) {
        let Some(watchdog) = self.watchdog.upgrade() else { return };
        let request = watchdog.requests.load(SeqCst);
        if request != self.request {
            (self.request, self.waited, self.computed_before) = (request, Duration::ZERO, None);
        } else if watchdog.is_waiting.load(SeqCst) {
            watchdog.check(self.time_taken(&watchdog));
        }
    }

    fn time_taken(&mut self, watchdog: &Watchdog) -> Duration {
        let Some(run) = watchdog.run.upgrade() else {
            self.waited += TICK;
            return self.waited;
        };
        if run.count_if_asleep(TICK) {
            self.waited += TICK;
        }
        let computed = run.processor_time();
        let before = *self.computed_before.get_or_insert(computed);
        computed.saturating_sub(before).max(self.waited / SLEEP_PER_TIME_LIMIT)
    }
}

fn watch_all() {
    loop {
        thread::sleep(TICK);
        let mut timers = lock(&TIMERS);
        timers.retain(|timer| timer.watchdog.strong_count() > 0);
        if timers.is_empty() {
            return;
        }
        for timer in timers.iter_mut() {
            timer.tick();
        }
    }
}
