//! Drains a bot's standard error, so that it never blocks, and keeps only the end.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::cleanup::lock;
use crate::text::{clipped, safe};

const KEPT_BYTES: usize = 8192;
const SHOWN_LINES: usize = 8;
const SHOWN_CHARS: usize = 300;

/// How long to wait for the pipe to run dry, in case a stray child still holds it open.
const DRAINING: Duration = Duration::from_millis(500);

pub(super) struct StderrTail {
    kept: Arc<Mutex<Vec<u8>>>,
    ended: Receiver<()>,
}

impl StderrTail {
    pub fn follow(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (end, ended) = mpsc::channel();
        let tail = Self { kept: Arc::default(), ended };
        let kept = Arc::clone(&tail.kept);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; KEPT_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut kept = lock(&kept);
                kept.extend(&chunk[..length]);
                let excess = kept.len().saturating_sub(KEPT_BYTES);
                kept.drain(..excess);
            }
            drop(end);
        })?;
        Ok(tail)
    }

    /// The last lines of a bot that has been stopped, safe to show.
    pub fn last_lines(self) -> Vec<String> {
        let _ = self.ended.recv_timeout(DRAINING);
        let text = String::from_utf8_lossy(&lock(&self.kept)).into_owned();
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let last = &lines[lines.len().saturating_sub(SHOWN_LINES)..];
        last.iter().map(|line| safe(&clipped(line.trim_end(), SHOWN_CHARS))).collect()
    }
}
