//! How a bot failed, and the one message that tells its author.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use super::Bot;
use super::process::LONGEST_ANSWER;
use super::stderr_tail::ADAPTER;
use crate::text::{grouped, quoted, safe};

pub(super) enum Cause {
    CannotStart(io::Error),
    /// Its output ended. Without a status, it was still running.
    Ended(Option<ExitStatus>),
    Silent(Duration),
    NotAMove,
    EndlessLine,
    ExtraLines,
    /// A move was still waiting to be read when the bot was dismissed.
    Leftover,
    /// Why the move is illegal.
    Illegal(String),
}

pub(super) struct Breakdown {
    pub cause: Cause,
    pub came_back: Vec<u8>,
    pub stderr: Vec<String>,
}

impl Breakdown {
    pub fn at_start(error: io::Error) -> Self {
        Self { cause: Cause::CannotStart(error), came_back: Vec::new(), stderr: Vec::new() }
    }

    /// `asked` is the position and the request, if the failure belongs to one.
    pub fn describe(&self, bot: &Bot, asked: Option<[&str; 2]>, advice: Option<&str>) -> String {
        let came_back = match self.came_back.trim_ascii_end() {
            [] if self.came_back.is_empty() => "nothing".to_owned(),
            [] => "an empty line".to_owned(),
            bytes => match str::from_utf8(bytes) {
                Ok(text) => quoted(text),
                Err(_) => quoted(&bytes.escape_ascii().to_string()),
            },
        };
        let mut lines = vec![
            format!("bot '{}' {}", bot.label, self.what_happened(&bot.command.program)),
            format!("command:   {}", safe(&bot.command.to_string())),
        ];
        if let Some([position, sent]) = asked {
            lines.extend([
                format!("position:  {position}"),
                format!("sent:      {}", sent.trim_end()),
            ]);
        }
        lines.push(format!("came back: {came_back}"));
        let heads = ["stderr:"].into_iter().chain(std::iter::repeat(""));
        lines.extend(heads.zip(&self.stderr).map(|(head, line)| format!("{head:11}{line}")));
        let advice = advice.or(self.remedy(Path::new(&bot.command.program)));
        lines.extend(advice.map(|advice| format!("hint:      {advice}")));
        lines.join("\n  ")
    }

    fn is_from_adapter(&self) -> bool {
        self.stderr.last().is_some_and(|line| line.starts_with(ADAPTER))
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
            Cause::Ended(_) if self.is_from_adapter() => {
                "was stopped by the adapter, which says why below".into()
            }
            Cause::Ended(Some(status)) if status.success() => "exited before it answered".into(),
            Cause::Ended(Some(status)) => format!("crashed ({status})"),
            Cause::Ended(None) => "closed its output before it answered".into(),
            Cause::Silent(limit) => format!("did not answer within {} s", limit.as_secs_f64()),
            Cause::NotAMove if str::from_utf8(&self.came_back).is_err() => {
                "answered with bytes that are not UTF-8 text".into()
            }
            Cause::NotAMove => "answered with something that is not a move".into(),
            Cause::EndlessLine => {
                format!("answered with a line of over {} bytes", grouped(LONGEST_ANSWER as u64))
            }
            Cause::ExtraLines => "answered one request with more than one line".into(),
            Cause::Leftover => "gave more answers than it had requests".into(),
            Cause::Illegal(why) => format!("played an illegal move: {why}"),
        }
    }

    fn remedy(&self, program: &Path) -> Option<&'static str> {
        Some(match &self.cause {
            Cause::CannotStart(_) if program.is_file() && program.components().count() == 1 => {
                "write ./ before a program in this folder, or name its interpreter, as in \
                 'bot:python3 mine.py'"
            }
            Cause::CannotStart(_) if program.is_file() => {
                "name its interpreter, as in 'bot:python3 mine.py', or give it a #! line that \
                 works and run chmod +x on it"
            }
            Cause::CannotStart(_) => "check the name, and put quotes round a path with spaces",
            Cause::Ended(_) | Cause::NotAMove
                if self.stderr.iter().any(|it| it.contains("input("))
                    && !self.is_from_adapter() =>
            {
                "a script that plays its own game is no bot yet; see nimtris adapter --help"
            }
            Cause::Ended(Some(status)) if !status.success() => return None,
            Cause::Ended(_) => {
                "a bot keeps running, and answers line after line until its input ends; for a \
                 Python function, see nimtris adapter --help"
            }
            Cause::Silent(_) => {
                "if the bot is only slow, raise --move-timeout; else end each answer with a \
                 newline, and flush the output"
            }
            Cause::NotAMove | Cause::EndlessLine | Cause::ExtraLines | Cause::Leftover => {
                "answer with one number alone on a line, and print all else to standard error"
            }
            Cause::Illegal(_) => "nimtris audit shows the shortest game to an illegal move",
        })
    }
}
