//! What to tell the user when a console breaks down, or is not understood.

use super::game::ConsoleGame;
use super::program::{MOST_OUTPUT, Program};
use super::transcript::{Stop, Transcript};
use crate::core::error::FailureKind;
use crate::players::PlayerError;
use crate::text::{grouped, safe};

/// How much of the screen a message shows.
const SCREEN_LINES: usize = 24;

/// portable-pty closes the pipe by which a child would report that its program could not be run. The
/// child then prints this, and aborts.
const FAILED_EXEC: &str = "fatal runtime error: assertion failed: output.write";

/// How Java, Python and Node say that they lack something which only Windows has.
const NEEDS_WINDOWS: [&str; 4] = [
    "Cannot run program \"cmd",
    "No module named 'msvcrt'",
    "No module named 'winsound'",
    "spawnSync cmd",
];

impl Program<'_> {
    /// The crash or hang that ended a game.
    pub fn breakdown(&self, game: &Transcript) -> PlayerError {
        let (kind, what) = match &game.stop {
            Stop::Crashed(_) if NEEDS_WINDOWS.iter().any(|sign| game.text.contains(sign)) => (
                FailureKind::NotLoaded,
                "stopped at a call that needs Windows; take that call out".to_owned(),
            ),
            Stop::Crashed(how) => (FailureKind::Crashed, format!("crashed: it {how}")),
            Stop::PastCap(what) => (FailureKind::Crashed, what.clone()),
            Stop::Flooded => (
                FailureKind::TimedOut,
                format!(
                    "was stopped: it printed more than the limit of {} bytes in one game",
                    grouped(MOST_OUTPUT as u64)
                ),
            ),
            stop => (
                FailureKind::TimedOut,
                format!(
                    "hangs: it {} for longer than a move may take; if it is only slow, give a \
                     longer --move-timeout than {} s",
                    if *stop == Stop::Sleeping { "slept" } else { "computed" },
                    self.options.move_timeout.as_secs_f64()
                ),
            ),
        };
        self.error(kind, &what, game)
    }

    /// Why nothing could be learned from the first games, of which this is one.
    pub fn not_learned(&self, rules: &ConsoleGame, game: &Transcript) -> PlayerError {
        if let Stop::NotStarted(why) = &game.stop {
            let what = format!("cannot be played: {}", safe(why));
            return self.error(FailureKind::NotLoaded, &what, game);
        }
        if game.typed.is_empty() && game.opening.contains(FAILED_EXEC) {
            let what = "cannot be played: the system could not run it. If its first line names an \
                        interpreter, check that, or put the interpreter first, as in python3 FILE";
            return self.error(FailureKind::NotLoaded, what, &Transcript::new(None, 0));
        }
        if matches!(game.stop, Stop::PastCap(_)) {
            return self.breakdown(game);
        }
        // A name or Enter is no reason to crash, though an answer of the user's may be.
        if game.stop.is_breakdown()
            && game.exchanges.is_empty()
            && !game.typed.is_empty()
            && self.options.answers.is_none()
        {
            return self.breakdown(game);
        }
        if !game.typed.is_empty() || game.stop == Stop::Waiting {
            let missing = match rules {
                ConsoleGame::Heap(_) => "no number could be followed as the heap",
                ConsoleGame::Board => "no board showed our move and then one of its own",
            };
            let then = match game.stop {
                Stop::Crashed(_) => ", and it crashed on what we typed",
                _ if game.stop.is_hang() => ", and it hung on what we typed",
                _ => "",
            };
            return self.not_understood(&format!("{missing}{then}. {}", self.advice(rules)), game);
        }
        match &game.stop {
            Stop::Crashed(how) => {
                let what = format!("did not start: it {how} before it asked for anything");
                self.error(FailureKind::NotLoaded, &what, game)
            }
            Stop::Exited => self.not_understood(
                "it ended before it asked for anything. If the file only defines a function, leave \
                 out console:",
                game,
            ),
            Stop::OutOfTime => {
                let what = format!(
                    "had asked for nothing when the --budget of {} s ran out",
                    self.options.budget.as_secs_f64()
                );
                self.error(FailureKind::TimedOut, &what, game)
            }
            _ => self.breakdown(game),
        }
    }

    /// The flags that may help.
    pub fn advice(&self, rules: &ConsoleGame) -> String {
        let answers = match self.options.answers {
            None => {
                "If it asks questions before the first move that we could not answer, give --answers A,B"
            }
            Some(_) => {
                "Check that --answers has one answer for each question before the first move"
            }
        };
        match rules {
            ConsoleGame::Heap(_) => format!(
                "{answers}, with the word heap where it \
                 asks for a size. If it has other rules, give --take and --last"
            ),
            ConsoleGame::Board => {
                format!("{answers}. If its cells have names of their own, give --keys K1,...,K9")
            }
        }
    }

    pub fn not_understood(&self, why: &str, game: &Transcript) -> PlayerError {
        self.error(FailureKind::NotUnderstood, &format!("was not understood: {why}"), game)
    }

    fn error(&self, kind: FailureKind, what: &str, game: &Transcript) -> PlayerError {
        let mut message = format!("console '{}' {what}", self.label);
        let screen = game.closing_lines(SCREEN_LINES);
        if !screen.is_empty() {
            message += "\n  Its screen, with what we typed:";
        }
        for line in screen {
            message += &format!("\n    {line}");
        }
        if matches!(game.stop, Stop::Crashed(_) | Stop::Exited) {
            return PlayerError::in_sandbox(self.contained.sandbox(), self.label, kind, message);
        }
        PlayerError::of_program(self.label, kind, message)
    }
}
