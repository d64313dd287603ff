//! Why the library could not answer.

use crate::core::game::{Move, Seat};

/// Why a matchup could not be played or analysed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A strategy offered no move in a position that it can reach.
    #[error("the {seat} player has no move for position {position}")]
    #[non_exhaustive]
    NoMove {
        /// Whose turn it was.
        seat: Seat,
        /// The position, as the game writes it.
        position: String,
    },
    /// A strategy offered a move that the rules forbid.
    #[error("the {seat} player's move {attempt} is illegal in position {position}")]
    #[non_exhaustive]
    IllegalMove {
        /// Whose turn it was.
        seat: Seat,
        /// The position, as the game writes it.
        position: String,
        /// The move.
        attempt: Move,
    },
    /// The matchup reaches more positions and moves than exact work can hold.
    #[error("the matchup reaches more than {limit} positions and moves")]
    #[non_exhaustive]
    TooLarge {
        /// The most that can be held.
        limit: usize,
    },
    /// The game breaks a promise of the [`Game`](crate::Game) trait: a position comes round
    /// again, or a game that claims to count down does not.
    #[error("position {position} does not bring the game nearer to its end")]
    #[non_exhaustive]
    NoProgress {
        /// The position, as the game writes it.
        position: String,
    },
    /// An [`Agent`](crate::Agent) could not answer in a live game.
    #[error("{error}")]
    #[non_exhaustive]
    AgentFailed {
        /// Whose turn it was.
        seat: Seat,
        /// What went wrong.
        error: AgentError,
    },
    /// The progress callback asked to stop.
    #[error("the run was cancelled")]
    Cancelled,
}

/// Why an [`Agent`](crate::Agent) could not answer, in its own words.
///
/// ```
/// let error = nimtris::AgentError::new("the model is not loaded");
/// assert_eq!(error.to_string(), "the model is not loaded");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct AgentError {
    message: String,
    /// Whether the agent could not be asked, through no fault of its own.
    pub(crate) is_of_the_system: bool,
    pub(crate) kind: FailureKind,
}

/// The way in which a player failed, as an audit's `failure` field gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FailureKind {
    /// Its file could not be read, or its program could not be started.
    NotLoaded,
    /// It runs, but what it says could not be read as moves. That is no fault found in its play.
    NotUnderstood,
    /// It stopped on something that the sandbox refused. That too says nothing of its play.
    Blocked,
    Crashed,
    TimedOut,
}

impl FailureKind {
    /// Whether the program is at fault, and not our reading of it.
    pub fn is_a_fault(self) -> bool {
        matches!(self, Self::Crashed | Self::TimedOut)
    }
}

impl AgentError {
    /// An error that is displayed as this message.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), is_of_the_system: false, kind: FailureKind::Crashed }
    }

    pub(crate) fn of_the_system(message: String) -> Self {
        Self { message, is_of_the_system: true, kind: FailureKind::NotLoaded }
    }
}

/// What is wrong with some rules, with a position under them, or with the text of either.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(pub(crate) String);
