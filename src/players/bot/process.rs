//! One running copy of a bot, and the pipes to it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::failure::{BotFailure, Cause, LONGEST_ANSWER};
use super::launch::Launch;
use super::stderr_tail::StderrTail;
use crate::os::sandbox::Run;
use crate::os::{ProcessGroup, Watchdog, limits, pipe};
use crate::text::whole_number;

/// The first answer gets this much more time.
const START_UP: Duration = Duration::from_secs(30);

/// How long a bot gets to exit by itself, once its input or its output has ended.
const GRACE: Duration = Duration::from_millis(500);

pub(super) struct Request {
    pub line: String,
    /// Whether it gets as much time as a first request.
    pub is_long: bool,
}

pub(super) struct Process {
    group: ProcessGroup,
    stdin: Arc<ChildStdin>,
    stdout: BufReader<ChildStdout>,
    stderr: StderrTail,
    watchdog: Arc<Watchdog>,
    /// What came back for the latest request.
    line: Vec<u8>,
    /// It comes after the group, so that it is dropped after that.
    run: Option<Arc<Run>>,
}

/// What the Python adapter remarked on, or the failure that came to light when a bot was stopped.
pub(super) type Stopped = Result<Vec<String>, BotFailure>;

impl Process {
    pub fn start(launch: &Launch, rules: &str, move_timeout: Duration) -> io::Result<Self> {
        let (group, pipes, run) = launch.start(rules)?;
        let stdin = Arc::new(pipes.stdin);
        let stdout = BufReader::new(pipes.stdout);
        let stderr = StderrTail::follow(pipes.stderr)?;
        let watchdog = Watchdog::start(&group, &stdin, run.as_ref(), move_timeout, START_UP)?;
        Ok(Self { group, stdin, stdout, stderr, watchdog, line: Vec::new(), run })
    }

    /// Blocks on the pipes. If the bot hangs, the watchdog kills it, and that ends the wait.
    pub fn ask<T>(
        &mut self,
        request: &Request,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Cause> {
        self.watchdog.request_made(request.is_long);
        // A write fails only if the bot has gone, which the read then shows.
        let _ = self.stdin.as_ref().write_all(request.line.as_bytes());
        self.read_answer();
        self.watchdog.wait_ended();

        if self.watchdog.has_timed_out() {
            return Err(self.timed_out());
        }
        if !self.line.ends_with(b"\n") {
            if self.line.len() == LONGEST_ANSWER {
                return Err(Cause::EndlessLine);
            }
            return Err(Cause::OutputEnded(self.group.wait_for_exit(Instant::now() + GRACE)));
        }
        let answer = text_of(&self.line).and_then(read).ok_or(Cause::NotAMove)?;
        if !self.stdout.buffer().trim_ascii().is_empty() {
            self.line.extend(self.stdout.buffer());
            return Err(Cause::ExtraLines);
        }
        Ok(answer)
    }

    /// Passes over blank lines that followed the previous answer.
    fn read_answer(&mut self) {
        loop {
            self.line.clear();
            let mut bounded = (&mut self.stdout).take(LONGEST_ANSWER as u64);
            // A failed read leaves the line unfinished, as the end of the output does.
            let _ = bounded.read_until(b'\n', &mut self.line);
            let is_blank = self.line.ends_with(b"\n") && self.line.trim_ascii().is_empty();
            if !is_blank || self.watchdog.is_first_request() {
                return;
            }
        }
    }

    fn timed_out(&self) -> Cause {
        let status = self.group.wait_for_exit(Instant::now());
        let is_on_a_worker = rayon::current_thread_index().is_some();
        Cause::TimedOut {
            limit: self.watchdog.time_limit(),
            had_exited: status.is_some_and(|status| status.success()),
            more_threads_than_cores: is_on_a_worker
                && rayon::current_num_threads() > limits::cores(),
        }
    }

    /// Kills the bot, and gathers what it last said.
    pub fn fail(self, cause: Cause) -> BotFailure {
        drop(self.group);
        let stderr = self.stderr.finish(Instant::now() + GRACE).last_lines(self.run.as_deref());
        let cause = self.run.and_then(|run| run.cap()).map_or(cause, Cause::PastCap);
        BotFailure { cause, came_back: self.line, stderr }
    }

    /// Ends the input of these copies, which asks them to quit, and kills those that do not.
    ///
    /// Fails if one has a move left over. It must then have answered some request twice, and each
    /// later answer was taken for the wrong position.
    pub fn stop_all(processes: Vec<Self>) -> Stopped {
        let mut groups = Vec::new();
        let mut outputs = Vec::new();
        for process in processes {
            drop(process.stdin);
            groups.push(process.group);
            outputs.push((process.stdout, process.stderr, process.run));
        }

        let deadline = Instant::now() + GRACE;
        for group in groups {
            group.wait_for_exit(deadline);
            drop(group);
        }

        let deadline = Instant::now() + GRACE;
        let mut remarks = Vec::new();
        for (stdout, stderr, run) in outputs {
            let stderr = stderr.finish(deadline);
            if let Some(came_back) = leftover_move(stdout) {
                let cause = Cause::LeftoverMove;
                return Err(BotFailure {
                    cause,
                    came_back,
                    stderr: stderr.last_lines(run.as_deref()),
                });
            }
            if remarks.is_empty() {
                remarks = stderr.adapter_remarks();
            }
        }
        Ok(remarks)
    }
}

/// The first unread line of a stopped bot that is a move.
fn leftover_move(stdout: BufReader<ChildStdout>) -> Option<Vec<u8>> {
    pipe::never_block(stdout.get_ref());
    let mut unread = Vec::new();
    // An error only says that there is no more to read.
    let _ = stdout.take(LONGEST_ANSWER as u64).read_to_end(&mut unread);
    for line in unread.split(|&byte| byte == b'\n') {
        if looks_like_a_move(line) {
            return Some(line.to_vec());
        }
    }
    None
}

/// The line without the space round it, if it is text.
pub(super) fn text_of(line: &[u8]) -> Option<&str> {
    Some(str::from_utf8(line).ok()?.trim_start_matches('\u{feff}').trim())
}

/// Whether the line could be a move in some game: a whole number, perhaps after a letter.
pub(super) fn looks_like_a_move(line: &[u8]) -> bool {
    let Some(text) = text_of(line) else { return false };
    let number = text.strip_prefix(|letter: char| letter.is_ascii_alphabetic()).unwrap_or(text);
    whole_number(number).is_some()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn parse(line: &[u8]) -> Option<i64> {
        whole_number(text_of(line)?)
    }

    #[test]
    fn text_and_fractions_are_no_moves() {
        for line in ["", "\n", "five", "5 6", "5.5", "(1, 2)", "None", "1e1", ".0", "5.0.0"] {
            assert_eq!(parse(line.as_bytes()), None, "{line:?}");
        }
        assert_eq!(parse(b"5\xff\n"), None);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_whole_number_reads_back(
            number: i64,
            before in "\u{feff}?[ \t]{0,3}",
            after in "(\\.0{0,3})?[ \t]{0,3}\r?\n",
        ) {
            let line = format!("{before}{number}{after}");
            prop_assert_eq!(parse(line.as_bytes()), Some(number));
        }

        #[test]
        fn only_a_line_with_a_digit_is_a_move(line in prop::collection::vec(any::<u8>(), 0..6)) {
            prop_assert!(parse(&line).is_none() || line.iter().any(u8::is_ascii_digit));
        }
    }
}
