//! Reads a player's name: `[LABEL=]SOURCE`.

use std::path::Path;

use super::bot::CommandLine;
use super::general::GENERAL_STRATEGIES;
use super::source::{Source, has_prefix, names_a_file};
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

impl Spec {
    pub fn parse(game: &About, text: &str) -> Result<Self, String> {
        let (label, rest) = split_label(text);
        let source = Source::parse(game, rest).map_err(|error| with_colon_hint(error, text))?;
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
        self.source.is_built_in() && self.label == self.source.default_label()
    }

    /// With or without noise.
    pub fn is_minimax(&self) -> bool {
        matches!(self.source.innermost(), Source::Minimax { .. })
    }

    /// Whether it is asked through a pipe, as a script is too. With or without noise.
    pub fn is_bot(&self) -> bool {
        matches!(self.source.innermost(), Source::Bot(_) | Source::Script(_))
    }

    /// Its command, if it is a console.
    pub fn console(&self) -> Option<&CommandLine> {
        match &self.source {
            Source::Console(command) => Some(command),
            _ => None,
        }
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
        format!("{}={}", self.label, safe(&self.source.without_folders()))
    }
}

/// A file name or a command may hold `=` too, so the label ends where a file or a command begins.
fn split_label(text: &str) -> (Option<&str>, &str) {
    for begins_here in [has_prefix, names_a_file] {
        if begins_here(text) {
            return (None, text);
        }
        for (at, _) in text.match_indices('=') {
            if begins_here(&text[at + 1..]) {
                return (Some(&text[..at]), &text[at + 1..]);
            }
        }
    }
    match text.rsplit_once('=') {
        Some((label, name)) => (Some(label), name),
        None => (None, text),
    }
}

/// `minimax=4` reads as a label and the unknown strategy `4`, where `minimax:4` was meant.
fn with_colon_hint(error: String, text: &str) -> String {
    let Some((name, parameter)) = text.split_once('=') else { return error };
    let is_general = GENERAL_STRATEGIES.iter().any(|known| known.name.eq_ignore_ascii_case(name));
    if is_general && parameter.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        let meant = quoted(&format!("{name}:{parameter}"));
        return format!("= marks a label, and a parameter follows a colon; did you mean {meant}?");
    }
    error
}
