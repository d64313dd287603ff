//! How a bot failed, and the one message that tells its author.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use super::launch::Launch;
use super::stderr_tail::ADAPTER_PREFIX;
use crate::core::error::FailureKind;
use crate::core::game::Move;
use crate::os::sandbox::Cap;
use crate::text::{grouped, quoted, safe};

/// An answer is cut off here, so that an endless line cannot fill the memory.
pub(super) const LONGEST_ANSWER: usize = 4096;

#[derive(Clone)]
pub(super) enum Cause {
    CannotStart(Arc<io::Error>),
    /// Without a status, the bot was still running.
    OutputEnded(Option<ExitStatus>),
    TimedOut {
        limit: Duration,
        /// Only a child of the bot was left to answer.
        had_exited: bool,
        more_threads_than_cores: bool,
    },
    PastCap(Cap),
    NotAMove,
    EndlessLine,
    ExtraLines,
    /// A move was still waiting to be read when the bot was stopped.
    LeftoverMove,
    /// The move, and why it is illegal.
    IllegalMove(Move, String),
}

#[derive(Clone)]
pub(super) struct BotFailure {
    pub cause: Cause,
    pub came_back: Vec<u8>,
    /// The last lines of the bot's standard error.
    pub stderr: Vec<String>,
}

/// The request at which a bot failed.
pub(super) struct FailedRequest<'a> {
    pub position: String,
    pub sent: &'a str,
    /// A better hint than the usual one for the cause.
    pub hint: Option<&'a str>,
}

impl BotFailure {
    pub fn cannot_start(error: io::Error) -> Self {
        let cause = Cause::CannotStart(Arc::new(error));
        Self { cause, came_back: Vec::new(), stderr: Vec::new() }
    }

    pub fn kind(&self) -> FailureKind {
        match self.cause {
            Cause::CannotStart(_) => FailureKind::NotLoaded,
            Cause::OutputEnded(_) if self.is_from_console_game() => FailureKind::NotUnderstood,
            Cause::OutputEnded(_) | Cause::PastCap(_) => FailureKind::Crashed,
            Cause::TimedOut { .. } => FailureKind::TimedOut,
            Cause::NotAMove
            | Cause::EndlessLine
            | Cause::ExtraLines
            | Cause::LeftoverMove
            | Cause::IllegalMove(..) => FailureKind::NotUnderstood,
        }
    }

    pub fn message(&self, label: &str, launch: &Launch, request: Option<FailedRequest>) -> String {
        let Launch::Bot(command) = launch else { return self.script_message(label, request) };
        let mut message = format!("bot '{label}' {}", self.what_happened(&command.program));
        let mut add_line = |heading: &str, text: &str| {
            message.push_str(&format!("\n  {heading:11}{text}"));
        };
        let mut hint = self.usual_hint(Path::new(&command.program));

        add_line("command:", &safe(&command.to_string()));
        if let Some(request) = request {
            add_line("position:", &request.position);
            add_line("sent:", request.sent.trim_end());
            hint = request.hint.or(hint);
        }
        add_line("came back:", &self.shown_answer());
        for (index, line) in self.stderr.iter().enumerate() {
            add_line(if index == 0 { "stderr:" } else { "" }, line);
        }
        if let Some(hint) = hint {
            add_line("hint:", hint);
        }
        message
    }

    /// The message for a script's function, with no word of the protocol.
    fn script_message(&self, label: &str, request: Option<FailedRequest>) -> String {
        let what_happened = match &self.cause {
            Cause::OutputEnded(_) if self.is_from_adapter() => "gave no move".to_owned(),
            Cause::OutputEnded(_) => "crashed".to_owned(),
            _ => self.what_happened("Python"),
        };
        let mut message = format!("script '{label}' {what_happened}");
        if let Some(request) = &request {
            message.push_str(&format!("\n  position:  {}", request.position));
        }
        for line in &self.stderr {
            let line = line.strip_prefix(ADAPTER_PREFIX).unwrap_or(line);
            message.push_str(&format!("\n  {line}"));
        }
        let hint = match self.cause {
            Cause::TimedOut { .. } => Some("if it is only slow, raise --move-timeout"),
            Cause::IllegalMove(..) => {
                request.and_then(|request| request.hint).or(self.usual_hint(Path::new("")))
            }
            _ => None,
        };
        if let Some(hint) = hint {
            message.push_str(&format!("\n  hint:      {hint}"));
        }
        message
    }

    fn shown_answer(&self) -> String {
        if self.came_back.is_empty() {
            return "nothing".to_owned();
        }
        let bytes = self.came_back.trim_ascii_end();
        match str::from_utf8(bytes) {
            Ok("") => "an empty line".to_owned(),
            Ok(text) => quoted(text),
            Err(_) => quoted(&bytes.escape_ascii().to_string()),
        }
    }

    fn is_from_adapter(&self) -> bool {
        self.stderr.last().is_some_and(|line| line.starts_with(ADAPTER_PREFIX))
    }

    /// Whether Python's traceback shows a script that asks a person for moves.
    fn is_from_console_game(&self) -> bool {
        self.stderr.iter().any(|line| line.contains("input(")) && !self.is_from_adapter()
    }

    fn what_happened(&self, program: &str) -> String {
        match &self.cause {
            Cause::CannotStart(error) => {
                let program = quoted(program);
                match error.kind() {
                    ErrorKind::NotFound => format!("could not start: {program} was not found"),
                    ErrorKind::PermissionDenied => {
                        format!("could not start: {program} is not executable")
                    }
                    _ => format!("could not start: {error}"),
                }
            }
            Cause::OutputEnded(_) if self.is_from_adapter() => {
                "was stopped by the adapter, which says why below".into()
            }
            Cause::OutputEnded(Some(status)) if status.success() => {
                "exited before it answered".into()
            }
            Cause::OutputEnded(Some(status)) => format!("crashed ({status})"),
            Cause::OutputEnded(None) => "closed its output before it answered".into(),
            Cause::TimedOut { limit, had_exited, .. } => {
                let who = if *had_exited { "exited, and the child that it left " } else { "" };
                format!("{who}did not answer within {} s", limit.as_secs_f64())
            }
            Cause::NotAMove if str::from_utf8(&self.came_back).is_err() => {
                "answered with bytes that are not UTF-8 text".into()
            }
            Cause::NotAMove => "answered with something that is not a move".into(),
            Cause::PastCap(cap) => cap.to_string(),
            Cause::EndlessLine => {
                format!("answered with a line of over {} bytes", grouped(LONGEST_ANSWER as u64))
            }
            Cause::ExtraLines => "answered one request with more than one line".into(),
            Cause::LeftoverMove => "gave more answers than it had requests".into(),
            Cause::IllegalMove(_, why) => format!("played an illegal move: {why}"),
        }
    }

    fn usual_hint(&self, program: &Path) -> Option<&'static str> {
        let hint = match &self.cause {
            Cause::CannotStart(_) if program.is_file() && program.components().count() == 1 => {
                "write ./ before a program in this folder, or name its interpreter, as in \
                 'bot:python3 mine.py'"
            }
            Cause::CannotStart(_) if program.is_file() => {
                "name its interpreter, as in 'bot:python3 mine.py', or give it a #! line that \
                 works and run chmod +x on it"
            }
            Cause::CannotStart(_) => "check the name, and put quotes round a path with spaces",
            Cause::OutputEnded(_) | Cause::NotAMove if self.is_from_console_game() => {
                "a script that plays its own game is no bot; name the file alone to have its \
                 function found, or write console: in place of bot:"
            }
            Cause::OutputEnded(Some(status)) if !status.success() => return None,
            Cause::PastCap(_) => return None,
            Cause::OutputEnded(_) => {
                "a bot keeps running, and answers line after line until its input ends; for a \
                 Python function, name its file alone, as in mine.py"
            }
            Cause::TimedOut { more_threads_than_cores: true, .. } => {
                "there are more threads than cores, so if the bot is only slow, lower --threads or \
                 raise --move-timeout; else end each answer with a newline, and flush the output"
            }
            Cause::TimedOut { .. } => {
                "if the bot is only slow, raise --move-timeout; else end each answer with a \
                 newline, and flush the output"
            }
            Cause::NotAMove | Cause::EndlessLine | Cause::ExtraLines | Cause::LeftoverMove => {
                "answer with one number alone on a line, and print all else to standard error"
            }
            Cause::IllegalMove(..) => "nimtris audit shows the shortest game to an illegal move",
        };
        Some(hint)
    }
}
