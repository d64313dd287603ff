//! Reads `NAME`, `[LABEL=]table:FILE` and `[LABEL=]bot:COMMAND`, and gives each player a label of
//! its own.

use std::fmt;
use std::path::{Path, PathBuf};

use super::bot::CommandLine;
use super::paths::{expand_home, file_name, stem};
use super::{BuiltIn, Monitor, PlayerError, Roster};
use crate::game::Game;
use crate::text::{quoted, safe};

const LONGEST_LABEL: usize = 255;

/// A player as the user named it. No file has been read and no program started.
pub(crate) struct Spec<G: Game> {
    /// Safe to show.
    pub label: String,
    pub(super) source: Source<G>,
}

pub(super) enum Source<G: Game> {
    BuiltIn(&'static BuiltIn<G>),
    Table(PathBuf),
    Bot(CommandLine),
}

impl<G: Roster> Spec<G> {
    /// A player that is named twice is listed once. Where two players want the same label, a
    /// built-in strategy keeps it, or else the earlier one, and the other gets a number.
    pub fn parse_all(
        texts: &[impl AsRef<str>],
        monitor: &dyn Monitor,
    ) -> Result<Vec<Self>, PlayerError> {
        let mut specs: Vec<Self> = Vec::new();
        for text in texts {
            let spec = Self::parse(text.as_ref()).map_err(PlayerError::Input)?;
            let source = spec.source.to_string();
            if !specs.iter().any(|it| it.label == spec.label && it.source.to_string() == source) {
                specs.push(spec);
            }
        }
        for index in 0..specs.len() {
            let spec = &specs[index];
            let outranks = |(place, other): (usize, &Self)| {
                other.label == spec.label && (place < index || other.is_built_in())
            };
            if !spec.is_built_in() && specs.iter().enumerate().any(outranks) {
                let is_free = |label: &String| specs.iter().all(|other| other.label != *label);
                let mut numbered = (2..).map(|number| format!("{}-{number}", spec.label));
                let label = numbered.find(is_free).unwrap_or_default();
                let source = safe(&spec.source.to_string());
                monitor.note(&format!("{source} is shown as {label}; LABEL= in front names it"));
                specs[index].label = label;
            }
        }
        Ok(specs)
    }

    fn parse(text: &str) -> Result<Self, String> {
        let (label, rest) = split_label(text);
        let source = if let Some(file) = after_prefix(rest, "table:") {
            if file.is_empty() {
                return Err(format!("{} names no file; write table:policy.csv", quoted(text)));
            }
            Source::Table(expand_home(file))
        } else if let Some(command) = after_prefix(rest, "bot:") {
            Source::Bot(CommandLine::parse(command)?)
        } else {
            Source::BuiltIn(BuiltIn::named(rest)?)
        };
        let label = label.map_or_else(|| source.default_label(), |it| it.trim().to_owned());
        if !(1..=LONGEST_LABEL).contains(&label.chars().count()) {
            let text = quoted(text);
            return Err(format!("the label in {text} must have 1 to {LONGEST_LABEL} characters"));
        }
        Ok(Self { label: safe(&label), source })
    }

    fn is_built_in(&self) -> bool {
        matches!(self.source, Source::BuiltIn(built_in) if built_in.name == self.label)
    }

    /// Whether the player is read from this file, or names it in its command.
    pub fn uses(&self, file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else { return false };
        let is_it = |path: &Path| path.canonicalize().is_ok_and(|it| it == file && it.is_file());
        match &self.source {
            Source::BuiltIn(_) => false,
            Source::Table(path) => is_it(path),
            Source::Bot(command) => command.words().any(|word| is_it(Path::new(word))),
        }
    }

    /// How to name this player again, with no folder of this machine in it.
    pub fn recipe(&self) -> String {
        let source = match &self.source {
            Source::BuiltIn(_) if self.is_built_in() => return self.label.clone(),
            Source::BuiltIn(built_in) => built_in.name.to_owned(),
            Source::Table(path) => format!("table:{}", file_name(path)),
            Source::Bot(command) => format!("bot:{}", command.without_folders()),
        };
        format!("{}={}", self.label, safe(&source))
    }
}

impl<G: Game> Source<G> {
    fn default_label(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.name.to_owned(),
            Self::Table(path) => stem(path).unwrap_or_else(|| "table".to_owned()),
            Self::Bot(command) => stem(command.script()).unwrap_or_else(|| "bot".to_owned()),
        }
    }
}

impl<G: Game> fmt::Display for Source<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(built_in) => f.write_str(built_in.name),
            Self::Table(path) => write!(f, "table:{}", path.display()),
            Self::Bot(command) => write!(f, "bot:{command}"),
        }
    }
}

/// A file name or a command may hold `=` too, so the label ends where a known prefix begins.
fn split_label(text: &str) -> (Option<&str>, &str) {
    let has_prefix = |rest| after_prefix(rest, "table:").or(after_prefix(rest, "bot:")).is_some();
    if has_prefix(text) {
        return (None, text);
    }
    let signs = || text.match_indices('=').map(|(at, _)| at);
    match signs().find(|&at| has_prefix(&text[at + 1..])).or(signs().next_back()) {
        Some(at) => (Some(&text[..at]), &text[at + 1..]),
        None => (None, text),
    }
}

fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.trim_start().split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then(|| rest.trim())
}
