//! Why a player could not be loaded, or could not go on.

use crate::error::Error;

/// Each message is complete, safe to show, and names the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlayerError {
    /// A name or a table is wrong.
    #[error("{0}")]
    Input(String),
    /// A bot broke down, or broke the rules.
    #[error("{message}")]
    Bot { label: String, message: String },
}

impl PlayerError {
    /// The label of the bot that failed, if that is what happened.
    pub fn failed_bot(&self) -> Option<&str> {
        match self {
            Self::Input(_) => None,
            Self::Bot { label, .. } => Some(label),
        }
    }
}

impl From<Error> for PlayerError {
    fn from(error: Error) -> Self {
        Self::Input(error.to_string())
    }
}
