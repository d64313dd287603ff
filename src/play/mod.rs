//! A person against the computer.
//!
//! A [`Sitting`] holds the games and the score. The [`dialogue`] and the Tris [`board`] are two
//! ways to show one, and every sentence that either says is in [`words`].

pub(crate) mod board;
mod coach;
pub(crate) mod dialogue;
mod sitting;
mod words;

pub(crate) use coach::Playable;
pub(crate) use sitting::{Setup, Side, Sitting};
pub(crate) use words::Language;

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
