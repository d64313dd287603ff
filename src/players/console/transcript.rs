//! All that passed between a program and us in one game.

use crate::text::{clipped, safe};

/// A longer line is cut short where it is shown.
const LONGEST_LINE: usize = 200;

/// Of a longer text, only so many lines at each end are kept to be shown.
const LINES_AT_EACH_END: usize = 500;
/// The same for one line that is repeated, as it is in the trace of an endless recursion.
const MOST_REPEATS: usize = 5;
const LEFT_OUT: &str = "…";

/// Why the program's latest output ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It waits for us to type.
    Waiting,
    Exited,
    /// With what became of it: `exited with status 1`.
    Crashed(String),
    /// With what the sandbox says of it.
    PastCap(String),
    /// It computed for longer than a move may take.
    Computing,
    /// It slept in silence for longer than a move may take.
    Sleeping,
    /// It printed more than a game may.
    Flooded,
    /// Our budget ran out, which is no fault of the program's.
    OutOfTime,
    /// With the system's reason.
    NotStarted(String),
}

impl Stop {
    /// Whether it crashed or hung.
    pub fn is_breakdown(&self) -> bool {
        matches!(self, Self::Crashed(_) | Self::PastCap(_)) || self.is_hang()
    }

    pub fn is_hang(&self) -> bool {
        matches!(self, Self::Computing | Self::Sleeping | Self::Flooded)
    }
}

/// One move of ours, and what the program printed until it next stopped.
#[derive(Clone, Debug)]
pub(crate) struct Exchange {
    /// A move may take two lines, such as a row and a column.
    pub typed: Vec<String>,
    pub shown: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Transcript {
    /// What it printed before our first move.
    pub opening: String,
    /// Where in that its last question begins: all that followed our last answer.
    pub(super) last_question_at: usize,
    /// What we typed before our first move.
    pub answers: Vec<String>,
    pub exchanges: Vec<Exchange>,
    pub stop: Stop,
    /// Whether it exited with a status other than 0, but with no sign of a crash.
    pub has_odd_status: bool,
    /// The heap that we asked for, if it let us choose.
    pub heap: Option<u32>,
    /// The second of the clock in which it was started.
    pub second: u64,
    /// The screen as a person would have seen it, with what was typed. It is safe to show.
    pub text: String,
    /// Every line that was typed.
    pub typed: Vec<String>,
}

impl Transcript {
    pub(super) fn new(heap: Option<u32>, second: u64) -> Self {
        Self {
            opening: String::new(),
            last_question_at: 0,
            answers: Vec::new(),
            exchanges: Vec::new(),
            stop: Stop::Waiting,
            has_odd_status: false,
            heap,
            second,
            text: String::new(),
            typed: Vec::new(),
        }
    }

    /// The last lines that are not blank.
    pub fn closing_lines(&self, most: usize) -> Vec<&str> {
        let lines = self.text.lines().rev().filter(|line| !line.trim().is_empty());
        let mut closing: Vec<&str> = lines.take(most).collect();
        closing.reverse();
        closing
    }

    /// Whether the program asked the same after an exchange as before it.
    pub(super) fn repeats_prompt(&self, index: usize) -> bool {
        let before = if index == 0 { &self.opening } else { &self.exchanges[index - 1].shown };
        prompt(before) == prompt(&self.exchanges[index].shown)
    }

    /// Why the output of an exchange ended.
    pub(super) fn stop_after(&self, index: usize) -> &Stop {
        if index + 1 == self.exchanges.len() { &self.stop } else { &Stop::Waiting }
    }

    /// How many bytes the program printed.
    pub fn size(&self) -> usize {
        self.opening.len()
            + self.exchanges.iter().map(|exchange| exchange.shown.len()).sum::<usize>()
    }

    /// Makes `text` safe to show, once the game is over.
    pub(super) fn tidy_text(&mut self) {
        let all_lines: Vec<&str> = self.text.lines().collect();
        let mut lines = Vec::new();
        for alike in all_lines.chunk_by(|one, next| one == next) {
            lines.extend(alike.iter().take(MOST_REPEATS));
            if alike.len() > MOST_REPEATS && !alike[0].trim().is_empty() {
                lines.push(LEFT_OUT);
            }
        }
        if lines.len() > 2 * LINES_AT_EACH_END {
            lines.splice(LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END, [LEFT_OUT]);
        }
        let mut tidy = String::new();
        for line in lines {
            tidy += &safe(&clipped(line.trim_end(), LONGEST_LINE));
            tidy.push('\n');
        }
        self.text = tidy;
    }
}

/// The last line that is not blank.
pub(super) fn last_line(text: &str) -> &str {
    text.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default()
}

/// The letters of the last line, since its numbers change from move to move.
pub(super) fn prompt(text: &str) -> String {
    last_line(text).chars().filter(|symbol| symbol.is_alphabetic()).collect()
}
