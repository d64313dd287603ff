//! How a request ends: its status, and why it may give no rows.

use std::io;

use super::finding::Finding;
use crate::core::exact::Verdict;
use crate::os::WriteError;
use crate::players::PlayerError;

/// The exit statuses. Where several apply, the highest is given, but `Unfinished` only in place of
/// `Done`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    /// The claim is refuted, the audit found something, or the game was not found.
    AnswerIsNo = 1,
    BadInput = 2,
    BotFailed = 3,
    CannotWrite = 4,
    /// A console has shown no fault, but not all was tried.
    Unfinished = 5,
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// An argument is wrong, or past a limit.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Player(#[from] PlayerError),
    /// The game that was looked for is not among those played.
    #[error("{0}")]
    NotFound(String),
    #[error(transparent)]
    Write(#[from] WriteError),
    /// From a writer that does not know its file's name.
    #[error("cannot write the output: {0}")]
    Io(#[from] io::Error),
}

impl Status {
    pub fn yes_if(holds: bool) -> Self {
        if holds { Self::Done } else { Self::AnswerIsNo }
    }

    /// The one to give, where all of these apply.
    pub fn worst(statuses: impl Iterator<Item = Self>) -> Self {
        let is_fault = |status: Self| status != Self::Done && status != Self::Unfinished;
        statuses.max_by_key(|&status| (is_fault(status), status)).unwrap_or(Self::Done)
    }

    pub fn of(error: &PlayerError) -> Self {
        match error {
            PlayerError::Input(_) => Self::BadInput,
            PlayerError::Bot { .. } => Self::BotFailed,
        }
    }

    pub(super) fn of_finding(finding: &Finding) -> Self {
        match &finding.error {
            Some(error) => Self::of(error),
            None if finding.verdict == Verdict::Unfinished => Self::Unfinished,
            None => Self::yes_if(finding.verdict.is_sound()),
        }
    }
}

impl Failure {
    pub fn status(&self) -> Status {
        match self {
            Self::Usage(_) => Status::BadInput,
            Self::NotFound(_) => Status::AnswerIsNo,
            Self::Player(error) => Status::of(error),
            Self::Write(_) | Self::Io(_) => Status::CannotWrite,
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Usage(message)
    }
}
