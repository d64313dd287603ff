//! Reads a player's name, `[LABEL=]SOURCE`, and gives each player of a command a label of its own.

use std::path::Path;

use super::built_in::GENERAL_STRATEGIES;
use super::error::PlayerError;
use super::source::{Source, has_prefix, names_a_file};
use crate::core::monitor::Monitor;
use crate::kits::About;
use crate::text::{quoted, safe};

pub(crate) const LONGEST_LABEL: usize = 255;

/// A player as the user named it. No file has been read and no program started.
#[derive(Clone, PartialEq)]
pub(crate) struct Spec {
    /// Safe to show.
    pub label: String,
    pub source: Source,
}

/// A player as a front end hands it over.
#[derive(Clone)]
pub(crate) enum Entry {
    /// `[LABEL=]SOURCE`.
    Name(String),
    Made(Spec),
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

/// A player that is named twice is listed once. Where two players want the same label, a built-in
/// strategy keeps it, or else the earlier one, and the other gets a number.
pub(crate) fn parse_players(
    game: &About,
    entries: impl IntoIterator<Item = Entry>,
    monitor: &dyn Monitor,
) -> Result<Vec<Spec>, PlayerError> {
    let mut specs: Vec<Spec> = Vec::new();
    for entry in entries {
        let spec = match entry {
            Entry::Name(name) => Spec::parse(game, &name).map_err(PlayerError::Input)?,
            Entry::Made(spec) => spec,
        };
        if !specs.contains(&spec) {
            note_label_inside_noise(&spec, monitor);
            specs.push(spec);
        }
    }
    for index in 0..specs.len() {
        if must_give_way(&specs, index) {
            let label = numbered(&specs, &specs[index].label);
            let source = safe(&specs[index].source.to_string());
            monitor.note(&format!("{source} is shown as {label}; LABEL= in front names it"));
            specs[index].label = label;
        }
    }
    Ok(specs)
}

/// `noisy:5%:mine=smart` is `smart` with a long label, which may not be what was meant.
fn note_label_inside_noise(spec: &Spec, monitor: &dyn Monitor) {
    let is_noisy = matches!(spec.source, Source::Noisy { .. });
    if !is_noisy && spec.label.to_lowercase().starts_with("noisy:") {
        monitor.note(&format!(
            "{} is only a label here, and adds no noise; for that, write LABEL=noisy:P:STRATEGY",
            spec.label
        ));
    }
}

fn must_give_way(specs: &[Spec], index: usize) -> bool {
    let spec = &specs[index];
    let keeps_the_label = |(place, other): (usize, &Spec)| {
        other.label == spec.label && (place < index || other.is_built_in())
    };
    !spec.is_built_in() && specs.iter().enumerate().any(keeps_the_label)
}

/// The first of `q-2`, `q-3`, … that nobody has.
fn numbered(specs: &[Spec], label: &str) -> String {
    let mut number = 2;
    loop {
        let candidate = format!("{label}-{number}");
        if specs.iter().all(|spec| spec.label != candidate) {
            return candidate;
        }
        number += 1;
    }
}
