//! One running copy of a bot, and the pipes to it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use super::breakdown::{Breakdown, Cause};
use super::stderr_tail::StderrTail;
use super::watchdog::Watchdog;
use super::{CommandLine, answer, strays};
use crate::game::Move;
use crate::system::cleanup::{self, Undo};

/// An answer is cut off here, so that an endless line cannot fill the memory.
pub(super) const LONGEST_ANSWER: usize = 4096;

/// How long a bot gets to leave by itself, once its input or its output has ended.
const GRACE: Duration = Duration::from_millis(500);

pub(super) struct Process {
    stdin: Option<ChildStdin>,
    stdout: BufReader<ChildStdout>,
    stderr: StderrTail,
    watchdog: Arc<Watchdog>,
    requests: u64,
    /// What came back for the latest request.
    line: Vec<u8>,
    stop: Undo,
}

impl Process {
    /// Starts the bot in a group of its own, so that its children can be stopped with it.
    pub fn start(command: &CommandLine, move_timeout: Duration) -> io::Result<Self> {
        let mut wrapped = CommandWrap::with_new(&command.program, |it| {
            it.args(&command.arguments).env("PYTHONUNBUFFERED", "1");
            it.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        wrapped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrapped.wrap(process_wrap::std::JobObject);

        let ((pipes, watchdog), stop) = cleanup::with_undo(|| {
            let mut child = strays::start_bot(|| wrapped.spawn())?;
            let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
            let watchdog = Arc::new(Watchdog::new(child, move_timeout));
            io::Result::Ok(((pipes, Arc::clone(&watchdog)), move || watchdog.stop_bot()))
        })?;
        let (stdin, Some(stdout), Some(stderr)) = pipes else {
            return Err(io::Error::other("it has no pipes"));
        };
        watchdog.begin_watching()?;
        let (stdout, stderr) = (BufReader::new(stdout), StderrTail::follow(stderr)?);
        Ok(Self { stdin, stdout, stderr, watchdog, requests: 0, line: Vec::new(), stop })
    }

    /// Blocks on the pipes, which is as fast as a round trip gets. If the bot hangs, the watchdog
    /// kills it, and that ends the wait.
    pub fn ask(&mut self, request: &str) -> Result<Move, Cause> {
        self.requests += 1;
        self.watchdog.waiting_for(self.requests);
        if let Some(stdin) = &mut self.stdin {
            // A write fails only if the bot has gone, which the read then shows, with its last words.
            let _ = stdin.write_all(request.as_bytes());
        }
        self.read_line();
        self.watchdog.answered();

        if let Some(waited) = self.watchdog.gave_up_after() {
            return Err(Cause::Silent(waited));
        }
        if !self.line.ends_with(b"\n") {
            return Err(match self.line.len() {
                LONGEST_ANSWER => Cause::EndlessLine,
                _ => Cause::Ended(self.watchdog.wait_for_exit(Instant::now() + GRACE)),
            });
        }
        let answer = answer::parse(&self.line).ok_or(Cause::NotAMove)?;
        if !self.stdout.buffer().trim_ascii().is_empty() {
            self.line.extend(self.stdout.buffer());
            return Err(Cause::ExtraLines);
        }
        Ok(answer)
    }

    /// Passes over blank lines that followed the previous answer.
    fn read_line(&mut self) {
        loop {
            self.line.clear();
            let mut bounded = (&mut self.stdout).take(LONGEST_ANSWER as u64);
            let complete =
                bounded.read_until(b'\n', &mut self.line).is_ok() && self.line.ends_with(b"\n");
            if !(complete && self.requests > 1 && self.line.trim_ascii().is_empty()) {
                return;
            }
        }
    }

    /// Stops the bot, and gathers what it last said.
    pub fn break_down(self, cause: Cause) -> Breakdown {
        drop(self.stop);
        Breakdown { cause, came_back: self.line, stderr: self.stderr.last_lines() }
    }

    /// Ends the bots' input, which asks them to quit, and stops those that do not. Gives the
    /// standard error of one of them.
    ///
    /// Fails if one has a move left over. It must then have answered some request twice, and each
    /// later answer was taken for the wrong position.
    pub fn dismiss(mut processes: Vec<Self>) -> Result<Option<StderrTail>, Breakdown> {
        processes.iter_mut().for_each(|process| process.stdin = None);
        let deadline = Instant::now() + GRACE;
        let mut stderr = None;
        for process in processes {
            process.watchdog.wait_for_exit(deadline);
            drop(process.stop);
            if let Some(came_back) = leftover_move(process.stdout) {
                let stderr = process.stderr.last_lines();
                return Err(Breakdown { cause: Cause::Leftover, came_back, stderr });
            }
            stderr = Some(process.stderr);
        }
        Ok(stderr)
    }
}

/// Reads on another thread, in case a stray child still holds the pipe open.
fn leftover_move(stdout: BufReader<ChildStdout>) -> Option<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    let mut lines = stdout.take(LONGEST_ANSWER as u64).split(b'\n').map_while(Result::ok);
    let search = move || sender.send(lines.find(|line| answer::parse(line).is_some()));
    std::thread::Builder::new().spawn(search).ok()?;
    receiver.recv_timeout(GRACE).ok()?
}
