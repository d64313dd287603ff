//! Why a player could not be loaded, or could not go on.

use crate::core::any_game::AnyGame;
use crate::core::error::{Error, FailureKind};
use crate::core::game::Record;
use crate::os::sandbox::Sandbox;

/// Each message is complete, safe to show, and names the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlayerError {
    /// A name or a table is wrong.
    #[error("{0}")]
    Input(String),
    /// A user's program broke down, broke the rules, or was not understood.
    #[error("{message}")]
    Bot { label: String, message: String, kind: FailureKind, question: Option<Box<OpenQuestion>> },
}

/// What a script leaves open, where each of some answers would settle it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpenQuestion {
    pub text: String,
    pub kind: AnswerKind,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerKind {
    /// Ways to call one function, of which only one is right.
    Readings,
    /// Modes that a parameter or a variable chooses.
    Levels,
    /// Modes that each have a function.
    Functions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    /// What to add to the script's own words.
    pub words: Vec<String>,
    /// What to type in a shell: flags to add, or the player's whole name.
    pub to_type: String,
}

/// The error of a player that was being sampled, and how a game gets to where it failed.
#[derive(Clone)]
pub(crate) struct ErrorInGame {
    pub error: PlayerError,
    /// A shortest game to the position in which it failed, if it failed in one.
    pub game: Option<Record<AnyGame>>,
}

impl PlayerError {
    /// The failure of a program that ran in this sandbox. It is `blocked`, if the message shows a refusal.
    pub(crate) fn in_sandbox(
        sandbox: &Sandbox,
        label: &str,
        kind: FailureKind,
        message: String,
    ) -> Self {
        let (kind, message) = sandbox_failure(sandbox, kind, message);
        Self::of_program(label, kind, message)
    }

    pub fn of_program(label: &str, kind: FailureKind, message: String) -> Self {
        Self::Bot { label: label.to_owned(), message, kind, question: None }
    }

    pub fn question(&self) -> Option<&OpenQuestion> {
        if let Self::Bot { question, .. } = self { question.as_deref() } else { None }
    }

    pub fn failure(&self) -> FailureKind {
        match self {
            Self::Input(_) => FailureKind::NotLoaded,
            Self::Bot { kind, .. } => *kind,
        }
    }

    /// The label of the bot that failed, if that is what happened.
    pub fn failed_bot(&self) -> Option<&str> {
        match self {
            Self::Input(_) => None,
            Self::Bot { label, .. } => Some(label),
        }
    }
}

impl From<ErrorInGame> for PlayerError {
    fn from(stopped: ErrorInGame) -> Self {
        stopped.error
    }
}

impl From<Error> for PlayerError {
    fn from(error: Error) -> Self {
        Self::Input(error.to_string())
    }
}

pub(crate) fn sandbox_failure(
    sandbox: &Sandbox,
    kind: FailureKind,
    message: String,
) -> (FailureKind, String) {
    match sandbox.explain_refusal(&message) {
        Some(explained) => (FailureKind::Blocked, explained),
        None => (kind, message),
    }
}
