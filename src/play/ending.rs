//! How a session ends.

use crate::players::PlayerError;

/// How the person left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaving {
    Politely,
    Interrupted,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PlayError {
    #[error(transparent)]
    Player(#[from] PlayerError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
