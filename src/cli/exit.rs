//! How a command ends.

use std::io;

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
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Player(#[from] PlayerError),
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

    /// Ends the process from any thread, leaving nothing behind.
    pub fn exit_now(self) -> ! {
        crate::os::cleanup::before_exit();
        std::process::exit(self as i32)
    }
}

impl Failure {
    pub fn status(&self) -> Status {
        match self {
            Self::Usage(_) => Status::BadInput,
            Self::Player(error) => Status::of(error),
            Self::Write(_) | Self::Io(_) => Status::CannotWrite,
        }
    }
}
