//! Standard error: a progress bar on a terminal, notes, and errors.

use std::io::{IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Once};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::core::monitor::{Monitor, Work};

/// A command that is done sooner never shows a bar.
const PATIENCE: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

pub(super) static PROGRESS: LazyLock<Progress> = LazyLock::new(|| Progress {
    bar: ProgressBar::hidden(),
    reveal: Once::new(),
    cleared: AtomicBool::new(false),
});

pub(super) struct Progress {
    bar: ProgressBar,
    reveal: Once,
    cleared: AtomicBool,
}

impl Progress {
    pub fn error(&self, text: &str) {
        self.say(&format!("error: {text}"));
    }

    pub fn say(&self, text: &str) {
        // There is nowhere left to report a failure to print.
        self.aside(|| _ = writeln!(std::io::stderr(), "{text}"));
    }

    /// Takes the bar off the screen while something else is written there.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    /// Takes the bar away for good.
    pub fn clear(&self) {
        if !self.cleared.swap(true, Relaxed) && self.reveal.is_completed() {
            self.bar.finish_and_clear();
        }
    }
}

impl Monitor for Progress {
    fn begin(&self, title: &str, work: Work) {
        if !std::io::stderr().is_terminal() {
            return;
        }
        let (amount, unit) = match work {
            Work::Games(games) => (games, "games"),
            Work::Answers(answers) => (answers, "answers"),
            Work::Positions(positions) => (positions, "positions"),
            Work::Combinations(combinations) => (combinations, "combinations"),
        };
        let rate = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            _ = write!(out, "{} {unit}/s", short(state.per_sec()));
        };
        let template = "{msg} [{wide_bar}] {percent:>3}%  {rate}  {eta} left";
        if let Ok(style) = ProgressStyle::with_template(template) {
            self.bar.set_style(style.with_key("rate", rate).progress_chars("=> "));
        }
        self.bar.set_message(title.to_owned());
        self.bar.set_length(amount);
        self.bar.reset();
        self.reveal.call_once(|| {
            std::thread::spawn(|| {
                std::thread::sleep(PATIENCE);
                if !PROGRESS.cleared.load(Relaxed) {
                    PROGRESS.bar.set_draw_target(ProgressDrawTarget::stderr());
                    PROGRESS.bar.enable_steady_tick(REDRAW);
                }
            });
        });
    }

    fn advance(&self, amount: u64) {
        if self.reveal.is_completed() {
            self.bar.inc(amount);
        }
    }

    fn note(&self, text: &str) {
        self.say(&format!("note: {text}"));
    }

    fn player_failed(&self, error: &str) {
        self.error(error);
    }
}

/// `1.9G`, `12.0k`, `3.5`.
fn short(rate: f64) -> String {
    let units = [(1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (size, suffix) = units.into_iter().find(|(size, _)| rate >= *size).unwrap_or((1.0, ""));
    format!("{:.1}{suffix}", rate / size)
}
