//! How an agent is asked for a move, and a player of either kind.

use std::fmt;

use crate::core::error::AgentError;
use crate::core::game::{Game, Move};
use crate::core::strategy::{Strategy, Weights};

/// A player that gives one move when asked, and cannot say how likely its moves are.
///
/// If it can say that, implement [`Strategy`], which is faster and exact.
///
/// ```
/// use nimtris::{Agent, AgentError, Heap, Move, Nim};
///
/// /// Takes any legal amount, using the seed as its random number.
/// struct Guesser;
///
/// impl Agent<Nim> for Guesser {
///     fn ask(&self, heap: Heap, seed: u32) -> Result<Move, AgentError> {
///         Ok(Move::new(1 + seed % (heap.marbles() / 2)))
///     }
/// }
///
/// assert_eq!(Guesser.ask(Heap::new(10).unwrap(), 7), Ok(Move::new(3)));
/// ```
pub trait Agent<G: Game>: Sync {
    /// Its move in a position where the game has not ended.
    ///
    /// Several threads may ask at once, in any order. If the answer depends only on the position
    /// and the seed, every result can be repeated.
    ///
    /// # Errors
    ///
    /// If it cannot answer. That ends the run or the sampling.
    fn ask(&self, position: G::Position, seed: u32) -> Result<Move, AgentError>;

    /// Tells it that nothing more is asked for now. It may be asked again later.
    ///
    /// [`sample`](crate::sample()) calls this after its last question. A [`Match`](crate::Match)
    /// does not, since the agent may have more matches to play.
    ///
    /// # Errors
    ///
    /// If the answers that it has given cannot be trusted.
    fn finish(&self) -> Result<(), AgentError> {
        Ok(())
    }

    /// No part of the API: whether it must be asked from one thread, and so always in the same
    /// order, as a player with a generator of its own must.
    #[doc(hidden)]
    fn needs_order(&self) -> bool {
        false
    }

    /// No part of the API: its exact chances in the position, if it can follow every outcome of its
    /// own draws.
    #[doc(hidden)]
    fn enumerate(&self, _position: G::Position) -> Result<Option<Weights>, AgentError> {
        Ok(None)
    }
}

impl<G: Game, A: Agent<G> + ?Sized> Agent<G> for &A {
    fn ask(&self, position: G::Position, seed: u32) -> Result<Move, AgentError> {
        A::ask(self, position, seed)
    }

    fn finish(&self) -> Result<(), AgentError> {
        A::finish(self)
    }

    fn needs_order(&self) -> bool {
        A::needs_order(self)
    }

    fn enumerate(&self, position: G::Position) -> Result<Option<Weights>, AgentError> {
        A::enumerate(self, position)
    }
}

impl<G: Game, A: Agent<G> + ?Sized> Agent<G> for Box<A> {
    fn ask(&self, position: G::Position, seed: u32) -> Result<Move, AgentError> {
        A::ask(self, position, seed)
    }

    fn finish(&self) -> Result<(), AgentError> {
        A::finish(self)
    }

    fn needs_order(&self) -> bool {
        A::needs_order(self)
    }

    fn enumerate(&self, position: G::Position) -> Result<Option<Weights>, AgentError> {
        A::enumerate(self, position)
    }
}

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
