//! A player of either kind.

use std::fmt;

use super::ask::Agent;
use crate::core::game::Game;
use crate::core::strategy::Strategy;

/// One side of a [`Match`](crate::Match).
///
/// ```
/// use nimtris::{Contestant, Nim, Smart};
///
/// let smart = Contestant::<Nim>::Strategy(&Smart);
/// assert!(matches!(smart, Contestant::Strategy(_)));
/// ```
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Contestant<'a, G: Game> {
    /// It states its choices, and the game's dice pick among them.
    Strategy(&'a dyn Strategy<G>),
    /// It is asked for each move, with a seed.
    Agent(&'a dyn Agent<G>),
}

impl<G: Game> fmt::Debug for Contestant<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self {
            Self::Strategy(_) => "Strategy",
            Self::Agent(_) => "Agent",
        };
        f.debug_tuple(kind).finish_non_exhaustive()
    }
}
