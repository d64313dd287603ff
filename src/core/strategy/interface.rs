//! The trait that a strategy implements.

use super::choice::Choice;
use crate::core::game::{Game, Habit};

/// A way to play a game, in either seat.
///
/// A strategy does not roll dice: it says which moves it would pick from, and how likely each is.
///
/// ```
/// use nimtris::{Choice, Heap, Heaps, Move, Nim, Seat, Strategy, Verdict, audit};
///
/// struct Greedy;
///
/// impl Strategy<Nim> for Greedy {
///     fn choose(&self, heap: Heap) -> Choice<'_> {
///         Choice::only(Move::new(heap.marbles() / 2))
///     }
/// }
///
/// let found = audit(&Greedy, Seat::First, &Heaps::default().starts())?;
/// assert_eq!(found.verdict, Verdict::Beatable);
/// # Ok::<(), nimtris::Error>(())
/// ```
pub trait Strategy<G: Game>: Sync {
    /// The moves to pick from, in a position where the game has not ended.
    ///
    /// The same position must always get the same answer, since the engines may ask only once.
    fn choose(&self, position: G::Position) -> Choice<'_>;

    /// No part of the API: only this crate's own strategies give another answer.
    #[doc(hidden)]
    fn habit(&self) -> Habit {
        Habit::Unknown
    }
}

impl<G: Game, S: Strategy<G> + ?Sized> Strategy<G> for &S {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        S::choose(self, position)
    }

    fn habit(&self) -> Habit {
        S::habit(self)
    }
}

impl<G: Game, S: Strategy<G> + ?Sized> Strategy<G> for Box<S> {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        S::choose(self, position)
    }

    fn habit(&self) -> Habit {
        S::habit(self)
    }
}
