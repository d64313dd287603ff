//! One running copy of a program: types to it, and waits until it asks again.

use std::io;
use std::time::{Duration, Instant};

use super::program::Program;
use super::screen::Screen;
use super::transcript::{Stop, Transcript};
use crate::os::sandbox::Run;
use crate::os::terminal::{Activity, Exit, Terminal};

/// The time between two looks at the program doubles from the one to the other.
const SHORTEST_PAUSE: Duration = Duration::from_micros(250);
const LONGEST_PAUSE: Duration = Duration::from_millis(16);

/// How long an event loop must stay idle to count as waiting for us, without and with a timer.
const IDLE: Duration = Duration::from_millis(2);
const IDLE_WITH_TIMER: Duration = Duration::from_secs(3);

/// How Python, Java, Rust and Go report a crash. A program may catch one, print it and exit with 0.
const TRACES: [&str; 4] =
    ["Traceback (most recent call last)", "Exception in thread", "panicked at", "goroutine 1 ["];
/// Signs of a crash that need a status other than 0 to confirm them.
const ERROR_WORDS: [&str; 7] =
    ["Error", "error", "Exception", "exception", "Segmentation fault", "Aborted", "> line "];

pub(super) struct Session<'a> {
    program: &'a Program<'a>,
    terminal: Terminal,
    /// It comes after the terminal, so that it is dropped after that.
    run: Run,
    screen: Screen,
    /// How many more bytes it may print.
    pub output_left: usize,
}

impl<'a> Session<'a> {
    pub fn start(program: &'a Program, most_output: usize) -> io::Result<Self> {
        let run = program.contained.new_run()?;
        let terminal = Terminal::start(&run)?;
        Ok(Self { program, terminal, run, screen: Screen::default(), output_left: most_output })
    }

    /// Types the line, if there is one. Gives what the program prints until it next stops.
    pub fn converse(
        &mut self,
        line: Option<&str>,
        limit: Duration,
        transcript: &mut Transcript,
    ) -> String {
        let mut echo = String::new();
        if let Some(line) = line {
            if self.terminal.echoes_by_itself() {
                echo = format!("{line}\n");
            }
            self.terminal.type_line(line);
            transcript.typed.push(line.to_owned());
            transcript.text += &format!("{line}\n");
        }
        transcript.stop = self.wait(limit);
        let shown = self.run.with_own_paths(&self.screen.take_text());
        let shown = shown.strip_prefix(&echo).unwrap_or(&shown);
        if transcript.stop == Stop::Exited
            && let Some(exit) = self.terminal.exit()
        {
            let sandbox = self.program.contained.sandbox();
            let is_refused = exit != Exit::Status(0) && sandbox.explain_refusal(shown).is_some();
            transcript.stop = match self.run.cap() {
                Some(cap) => Stop::PastCap(cap.to_string()),
                None => stop_for(exit, shown, is_refused || transcript.typed.is_empty()),
            };
            transcript.has_odd_status = exit != Exit::Status(0);
        }
        transcript.text += shown;
        shown.to_owned()
    }

    /// `limit` is on the program's own time, so a busy machine never makes it seem to hang.
    fn wait(&mut self, limit: Duration) -> Stop {
        let computed_before = self.run.processor_time();
        let (mut asleep, mut idle, mut pause) = (Duration::ZERO, Duration::ZERO, SHORTEST_PAUSE);
        loop {
            let began = Instant::now();
            if self.read_output(pause) {
                (asleep, idle, pause) = (Duration::ZERO, Duration::ZERO, SHORTEST_PAUSE);
            }
            if self.output_left == 0 {
                return Stop::Flooded;
            }
            if self.terminal.exit().is_some() {
                self.read_output(Duration::ZERO);
                return Stop::Exited;
            }
            let activity = match self.terminal.activity() {
                Ok(activity) => activity,
                Err(error) => return Stop::NotStarted(error.to_string()),
            };
            self.program.pace.count_time(began.elapsed(), activity == Activity::Running);
            let is_waiting = match activity {
                Activity::Reading => true,
                Activity::Polling => idle >= IDLE,
                Activity::PollingWithTimer => idle >= IDLE_WITH_TIMER,
                Activity::Running | Activity::Asleep => false,
            };
            if is_waiting {
                self.read_output(Duration::ZERO);
                return Stop::Waiting;
            }
            match activity {
                Activity::Running => idle = Duration::ZERO,
                Activity::Asleep => asleep += pause,
                _ => idle += pause,
            }
            if asleep > limit {
                return Stop::Sleeping;
            }
            if self.run.processor_time().saturating_sub(computed_before) > limit {
                return Stop::Computing;
            }
            if self.program.pace.is_out_of_time() {
                return Stop::OutOfTime;
            }
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    }

    /// Reads all that there is, and says whether there was any.
    fn read_output(&mut self, mut patience: Duration) -> bool {
        let mut buffer = [0; 4096];
        let left_before = self.output_left;
        while self.output_left > 0 {
            let length = self.terminal.read(&mut buffer, patience);
            if length == 0 {
                break;
            }
            self.screen.show(&buffer[..length]);
            self.output_left = self.output_left.saturating_sub(length);
            patience = Duration::ZERO;
        }
        self.output_left < left_before
    }
}

/// Many a sound program ends its game with some status other than 0, so that alone is no crash.
fn stop_for(exit: Exit, shown: &str, is_suspect: bool) -> Stop {
    let shows = |signs: &[&str]| signs.iter().any(|sign| shown.contains(sign));
    match exit {
        Exit::Signal(signal) => Stop::Crashed(format!("was ended by signal {signal}")),
        Exit::Status(status)
            if shows(&TRACES) || (status != 0 && (is_suspect || shows(&ERROR_WORDS))) =>
        {
            Stop::Crashed(format!("exited with status {status}"))
        }
        Exit::Status(_) => Stop::Exited,
    }
}
