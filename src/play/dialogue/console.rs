//! Lines to standard output, and answers from standard input.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::text::{Language, Phrase, clipped, paragraph, safe};

/// The rest of a longer line is passed over.
const LONGEST_ANSWER: u64 = 1_024;

pub(super) enum Answer {
    /// Trimmed, and in lower case.
    Text(String),
    Unreadable,
    Undo,
    /// The person quit, or the input ended.
    Quit,
}

pub(super) struct Console {
    language: Language,
    /// Whether to repeat each answer, as a terminal would have.
    echo: bool,
}

impl Console {
    pub fn new(language: Language) -> Self {
        Self { language, echo: !io::stdin().is_terminal() }
    }

    pub fn blank_line(&self) -> io::Result<()> {
        writeln!(io::stdout())
    }

    pub fn say(&self, sentences: &[Phrase]) -> io::Result<()> {
        write!(io::stdout(), "{}", paragraph(&self.language.sentences(sentences)))
    }

    /// Shows a picture, whose lines must not be wrapped.
    pub fn show(&self, picture: Option<Phrase>) -> io::Result<()> {
        match picture {
            Some(picture) => writeln!(io::stdout(), "\n{}", self.language.say(&picture)),
            None => Ok(()),
        }
    }

    pub fn ask(&self, question: &Phrase) -> io::Result<Answer> {
        let mut out = io::stdout();
        write!(out, "{} ", self.language.say(question))?;
        out.flush()?;
        let line = read_line().unwrap_or_default();
        if line.is_empty() {
            writeln!(out)?;
            return Ok(Answer::Quit);
        }
        if self.echo {
            writeln!(out, "{}", safe(&clipped(String::from_utf8_lossy(&line).trim(), 20)))?;
        }
        let Ok(text) = str::from_utf8(&line) else { return Ok(Answer::Unreadable) };
        let text = text.trim_start_matches('\u{feff}').trim().to_lowercase();
        if matches!(text.as_str(), "q" | "quit" | "exit" | "esci") {
            return Ok(Answer::Quit);
        }
        if matches!(text.as_str(), "u" | "undo" | "annulla") {
            return Ok(Answer::Undo);
        }
        Ok(Answer::Text(text))
    }
}

fn read_line() -> io::Result<Vec<u8>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    (&mut input).take(LONGEST_ANSWER).read_until(b'\n', &mut line)?;
    if line.len() as u64 == LONGEST_ANSWER && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}
