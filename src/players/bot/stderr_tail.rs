//! Drains a bot's standard error, so that it never blocks, and keeps only its two ends.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::system::cleanup::lock;
use crate::text::{clipped, safe};

const KEPT_BYTES: usize = 8192;
const SHOWN_LINES: usize = 8;
const SHOWN_CHARS: usize = 300;

/// How long to wait for the pipe to run dry, in case a stray child still holds it open.
const DRAINING: Duration = Duration::from_millis(500);

/// How the Python adapter begins what it says.
pub(super) const ADAPTER: &str = "adapter: ";

pub(super) struct StderrTail {
    kept: Arc<Mutex<Kept>>,
    ended: Receiver<()>,
}

#[derive(Default)]
struct Kept {
    beginning: Vec<u8>,
    end: Vec<u8>,
}

impl StderrTail {
    pub fn follow(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (end, ended) = mpsc::channel();
        let tail = Self { kept: Arc::default(), ended };
        let kept = Arc::clone(&tail.kept);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; KEPT_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let Kept { beginning, end } = &mut *lock(&kept);
                beginning.extend(chunk[..length].iter().take(KEPT_BYTES - beginning.len()));
                end.extend(&chunk[..length]);
                end.drain(..end.len().saturating_sub(KEPT_BYTES));
            }
            drop(end);
        })?;
        Ok(tail)
    }

    /// The last lines of a bot that has been stopped.
    pub fn last_lines(self) -> Vec<String> {
        let mut lines = shown_lines(&self.drained().end);
        lines.split_off(lines.len().saturating_sub(SHOWN_LINES))
    }

    /// What the adapter guessed and left out, if the bot that has been stopped ran through it.
    pub fn adapter_remarks(self) -> Vec<String> {
        let lines = shown_lines(&self.drained().beginning).into_iter();
        lines.filter(|line| line.starts_with(ADAPTER)).take(SHOWN_LINES).collect()
    }

    fn drained(self) -> Kept {
        let _ = self.ended.recv_timeout(DRAINING);
        std::mem::take(&mut lock(&self.kept))
    }
}

fn shown_lines(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    lines.map(|line| safe(&clipped(line, SHOWN_CHARS))).collect()
}
