//! One person's work as it is handed in: a file, a folder or an archive.
//!
//! It is [copied](copy), its [`candidates`] for the player are found, and a program is
//! [built](build()).

mod build;
mod candidates;
mod copy;
mod download;
mod file_kind;
mod java_source;

use std::path::Path;

pub(crate) use build::{Recipe, build, command_in};
pub(crate) use candidates::{reads_the_keyboard, test_the_player};
pub(crate) use copy::{CopiedFile, ScratchCopy};
pub(crate) use download::{Downloaded, owner_of};
pub(crate) use file_kind::{FileKind, PACKAGES, is_junk, names_file, source_of, without_txt};

use super::error::PlayerError;
use crate::core::error::FailureKind;
use crate::core::text::safe;

/// Why a submission could not be read, or how it broke down.
#[derive(Clone)]
pub(crate) struct Problem {
    pub kind: FailureKind,
    /// In English, and safe to show.
    pub message: String,
}

impl Problem {
    pub fn not_loaded(message: String) -> Self {
        Self { kind: FailureKind::NotLoaded, message }
    }

    /// Where neither a script's function nor its game could be read.
    pub fn of_both(function: Self, game: Self) -> Self {
        let comes_first = matches!(function.kind, FailureKind::NotLoaded | FailureKind::Blocked)
            && game.kind != FailureKind::Blocked;
        let kind = if comes_first { function.kind } else { game.kind };
        Self { kind, message: format!("{}\n\n{}", function.message, game.message) }
    }

    pub fn not_understood(message: String) -> Self {
        Self { kind: FailureKind::NotUnderstood, message }
    }
}

impl From<PlayerError> for Problem {
    fn from(error: PlayerError) -> Self {
        Self { kind: error.failure(), message: error.to_string() }
    }
}

/// A path as results and messages give it.
pub(crate) fn shown(path: &Path) -> String {
    safe(&path.display().to_string())
}
