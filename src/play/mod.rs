//! A person against the computer.
//!
//! A [`Session`] holds the games and the score. The [`dialogue`] and the full-screen [`board`] are
//! two ways to show one. What they say of any game is in [`phrases`], and what they say of one
//! game is in its kit.

mod advice;
pub(crate) mod board;
pub(crate) mod dialogue;
mod locale;
mod phrases;
mod session;

pub(crate) use locale::language_of_locale;
pub(crate) use session::{Arrangement, Leaving, PlayError, Session};
