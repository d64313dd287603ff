//! Why the library could not answer.

use crate::game::{Move, Seat};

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
    #[error("{message}")]
    #[non_exhaustive]
    AgentFailed {
        /// Whose turn it was.
        seat: Seat,
        /// The message of its [`AgentError`](crate::AgentError).
        message: String,
    },
    /// The progress callback asked to stop.
    #[error("the run was cancelled")]
    Cancelled,
}
