//! Reads `NAME`, `[LABEL=]table:FILE` and `[LABEL=]bot:COMMAND`.

use std::fmt;
use std::path::{Path, PathBuf};

use super::bot::CommandLine;
use super::names::find_built_in;
use super::paths::{expand_home, file_name, stem};
use crate::kits::About;
use crate::text::{quoted, safe};

const LONGEST_LABEL: usize = 255;

/// A player as the user named it. No file has been read and no program started.
#[derive(PartialEq, Eq)]
pub(crate) struct Spec {
    /// Safe to show.
    pub label: String,
    pub(super) source: Source,
}

/// Where a player's moves come from.
#[derive(PartialEq, Eq)]
pub(super) enum Source {
    BuiltIn(&'static str),
    Table(PathBuf),
    Bot(CommandLine),
}

impl Spec {
    pub(super) fn parse(game: &About, text: &str) -> Result<Self, String> {
        let (label, rest) = split_label(text);
        let source = Source::parse(game, rest)?;
        let label = match label {
            Some(label) => label.trim().to_owned(),
            None => source.default_label(),
        };
        if !(1..=LONGEST_LABEL).contains(&label.chars().count()) {
            let text = quoted(text);
            return Err(format!("the label in {text} must have 1 to {LONGEST_LABEL} characters"));
        }
        Ok(Self { label: safe(&label), source })
    }

    /// Whether it is a built-in strategy under its own name.
    pub(super) fn is_built_in(&self) -> bool {
        matches!(self.source, Source::BuiltIn(name) if name == self.label)
    }

    /// Whether the player is read from this file, or names it in its command.
    pub fn uses(&self, file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else { return false };
        let is_the_file = |path: &Path| path.canonicalize().is_ok_and(|path| path == file);
        file.is_file() && self.source.paths().into_iter().any(is_the_file)
    }

    /// How to name this player again, with no folder of this machine in it.
    pub fn without_folders(&self) -> String {
        if self.is_built_in() {
            return self.label.clone();
        }
        let source = match &self.source {
            Source::BuiltIn(name) => (*name).to_owned(),
            Source::Table(path) => format!("table:{}", file_name(path)),
            Source::Bot(command) => format!("bot:{}", command.without_folders()),
        };
        format!("{}={}", self.label, safe(&source))
    }
}

impl Source {
    fn parse(game: &About, text: &str) -> Result<Self, String> {
        if let Some(file) = after_prefix(text, "table:") {
            if file.is_empty() {
                return Err(format!("{} names no file; write table:policy.csv", quoted(text)));
            }
            return Ok(Self::Table(expand_home(file)));
        }
        if let Some(command) = after_prefix(text, "bot:") {
            return Ok(Self::Bot(CommandLine::parse(command)?));
        }
        Ok(Self::BuiltIn(find_built_in(game, text)?.name))
    }

    fn default_label(&self) -> String {
        match self {
            Self::BuiltIn(name) => (*name).to_owned(),
            Self::Table(path) => stem(path).unwrap_or_else(|| "table".to_owned()),
            Self::Bot(command) => stem(command.script()).unwrap_or_else(|| "bot".to_owned()),
        }
    }

    /// Whatever in it could be the name of a file.
    fn paths(&self) -> Vec<&Path> {
        match self {
            Self::BuiltIn(_) => Vec::new(),
            Self::Table(path) => vec![path],
            Self::Bot(command) => {
                let mut paths = Vec::new();
                for word in command.words() {
                    paths.push(Path::new(word));
                    if let Some((_option, value)) = word.split_once('=') {
                        paths.push(Path::new(value));
                    }
                }
                paths
            }
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(name) => f.write_str(name),
            Self::Table(path) => write!(f, "table:{}", path.display()),
            Self::Bot(command) => write!(f, "bot:{command}"),
        }
    }
}

/// A file name or a command may hold `=` too, so the label ends where a known prefix begins.
fn split_label(text: &str) -> (Option<&str>, &str) {
    if has_prefix(text) {
        return (None, text);
    }
    for (at, _) in text.match_indices('=') {
        if has_prefix(&text[at + 1..]) {
            return (Some(&text[..at]), &text[at + 1..]);
        }
    }
    match text.rsplit_once('=') {
        Some((label, name)) => (Some(label), name),
        None => (None, text),
    }
}

fn has_prefix(text: &str) -> bool {
    ["table:", "bot:"].iter().any(|prefix| after_prefix(text, prefix).is_some())
}

fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.trim_start().split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then(|| rest.trim())
}
