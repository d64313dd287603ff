//! Drains a bot's standard error, so that it never blocks, and keeps only its two ends.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use crate::os::cleanup::lock;
use crate::os::sandbox::Run;
use crate::text::{clipped, safe};

const KEPT_BYTES: usize = 8192;
const SHOWN_LINES: usize = 8;
const SHOWN_CHARS: usize = 300;

/// How the Python adapter begins what it says.
pub(super) const ADAPTER_PREFIX: &str = "adapter: ";

pub(in crate::players) struct StderrTail {
    excerpt: Arc<Mutex<Excerpt>>,
    closed: Receiver<()>,
}

/// The first and the last bytes that a bot wrote.
#[derive(Default)]
pub(in crate::players) struct Excerpt {
    beginning: Vec<u8>,
    end: Vec<u8>,
}

impl StderrTail {
    pub fn follow(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (tell_closed, closed) = mpsc::channel();
        let tail = Self { excerpt: Arc::default(), closed };
        let excerpt = Arc::clone(&tail.excerpt);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; KEPT_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                lock(&excerpt).add(&chunk[..length]);
            }
            drop(pipe);
            let _ = tell_closed.send(());
        })?;
        Ok(tail)
    }

    /// What a stopped bot wrote. The deadline is in case an orphan still holds the pipe open.
    pub fn finish(self, deadline: Instant) -> Excerpt {
        let _ = self.closed.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        std::mem::take(&mut lock(&self.excerpt))
    }
}

impl Excerpt {
    fn add(&mut self, bytes: &[u8]) {
        let room = KEPT_BYTES - self.beginning.len();
        self.beginning.extend(bytes.iter().take(room));
        self.end.extend(bytes);
        let excess = self.end.len().saturating_sub(KEPT_BYTES);
        self.end.drain(..excess);
    }

    pub fn last_lines(&self, run: Option<&Run>) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.end);
        let mut lines = shown_lines(&run.map_or(text.to_string(), |run| run.with_own_paths(&text)));
        lines.split_off(lines.len().saturating_sub(SHOWN_LINES))
    }

    /// What the adapter guessed and left out, if the bot ran through it.
    pub fn adapter_remarks(&self) -> Vec<String> {
        let mut lines = shown_lines(&String::from_utf8_lossy(&self.beginning));
        lines.retain(|line| line.starts_with(ADAPTER_PREFIX));
        lines.truncate(SHOWN_LINES);
        lines
    }
}

fn shown_lines(text: &str) -> Vec<String> {
    let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    lines.map(|line| safe(&clipped(line, SHOWN_CHARS))).collect()
}
