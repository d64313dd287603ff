//! The trait that a strategy implements.

use super::choice::Choice;
use crate::core::game::Game;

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

    /// No part of the API: whether this is [`Random`](super::Random), which need not be asked.
    #[doc(hidden)]
    fn is_random(&self) -> bool {
        false
    }
}

impl<G: Game, S: Strategy<G> + ?Sized> Strategy<G> for &S {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        S::choose(self, position)
    }

    fn is_random(&self) -> bool {
        S::is_random(self)
    }
}

impl<G: Game, S: Strategy<G> + ?Sized> Strategy<G> for Box<S> {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        S::choose(self, position)
    }

    fn is_random(&self) -> bool {
        S::is_random(self)
    }
}
