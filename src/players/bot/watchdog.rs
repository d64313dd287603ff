//! Kills a bot that does not answer in time.

use std::io;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;

use super::strays;
use crate::system::cleanup::lock;

/// The first answer gets this much more time.
const START_UP: Duration = Duration::from_secs(30);

const TICK: Duration = Duration::from_millis(20);

/// Requests count from 1.
const NO_REQUEST: u64 = 0;

pub(super) struct Watchdog {
    child: Mutex<Box<dyn ChildWrapper>>,
    move_timeout: Duration,
    open_request: AtomicU64,
    gave_up_after: OnceLock<Duration>,
}

impl Watchdog {
    pub fn new(child: Box<dyn ChildWrapper>, move_timeout: Duration) -> Self {
        let (open_request, gave_up_after) = (AtomicU64::new(NO_REQUEST), OnceLock::new());
        Self { child: Mutex::new(child), move_timeout, open_request, gave_up_after }
    }

    pub fn waiting_for(&self, request: u64) {
        self.open_request.store(request, Relaxed);
    }

    pub fn answered(&self) {
        self.waiting_for(NO_REQUEST);
    }

    /// The time limit, if the bot was killed for passing it.
    pub fn gave_up_after(&self) -> Option<Duration> {
        self.gave_up_after.get().copied()
    }

    /// Counts its own ticks and reads no clock, so that time spent suspended by Ctrl-Z is not held
    /// against the bot.
    pub fn begin_watching(self: &Arc<Self>) -> io::Result<()> {
        let weak = Arc::downgrade(self);
        let (mut watched, mut waited) = (NO_REQUEST, Duration::ZERO);
        let watch = move || {
            loop {
                thread::sleep(TICK);
                let Some(watchdog) = weak.upgrade() else { return };
                let request = watchdog.open_request.load(Relaxed);
                if request == NO_REQUEST || request != watched {
                    (watched, waited) = (request, Duration::ZERO);
                    continue;
                }
                waited += TICK;
                watchdog.judge(request, waited);
            }
        };
        thread::Builder::new().spawn(watch).map(drop)
    }

    /// Kills the bot if no answer can come in time, and again at each tick until the reader is
    /// free: a stray may hold the output open, and is found only once its parent has died.
    fn judge(&self, request: u64, waited: Duration) {
        let limit = self.move_timeout + if request == 1 { START_UP } else { Duration::ZERO };
        let has_crashed = self.exit_status().is_some_and(|status| !status.success());
        if waited >= limit && !has_crashed {
            self.gave_up_after.get_or_init(|| limit);
        }
        if waited >= limit || has_crashed {
            let _ = lock(&self.child).start_kill();
            strays::stop_all();
        }
    }

    /// How the bot ended, if it does so by the deadline.
    pub fn wait_for_exit(&self, deadline: Instant) -> Option<ExitStatus> {
        while self.exit_status().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        self.exit_status()
    }

    fn exit_status(&self) -> Option<ExitStatus> {
        lock(&self.child).try_wait().ok().flatten()
    }

    /// Kills the bot and its children, and waits until they have gone.
    pub fn stop_bot(&self) {
        let mut child = lock(&self.child);
        // Either call fails only where there is nothing left to stop.
        let _ = child.start_kill();
        let _ = child.wait();
        strays::bot_stopped(child.id());
    }
}
