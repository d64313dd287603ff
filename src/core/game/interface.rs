//! The trait that a game implements.

use std::fmt::{Debug, Display};

use super::moves::{Move, Moves};
use super::outcome::Value;
use super::ranking::Ranking;
use super::side_by_side::{Habit, SideBySide};

/// The rules of a game for two players who take turns, with no chance and nothing hidden.
///
/// Every game must come to an end, so no position may come round again. Implement this trait and
/// [`simulate`](crate::simulate()), [`odds`](crate::odds()) and [`audit`](crate::audit()) all work.
///
/// The type is only a name for the rules; for rules with parameters, see [`Rules`](crate::Rules). It
/// suits small games: a position has a 64-bit code, and its legal moves are a range or numbers below
/// 64. Where they are neither, number each position's moves from 1.
///
/// ```
/// use nimtris::{Game, Matchup, Move, Moves, Outcome, Random, Starts, Value, odds};
///
/// /// Take one or two sticks; whoever takes the last one wins.
/// #[derive(Clone, Copy, Debug)]
/// struct Sticks;
///
/// impl Game for Sticks {
///     type Position = u32;
///
///     fn code(sticks: u32) -> u64 {
///         sticks.into()
///     }
///     fn ended(sticks: u32) -> Option<Value> {
///         (sticks == 0).then_some(Value::Loss)
///     }
///     fn legal(sticks: u32) -> Moves {
///         Moves::range(1..=sticks.min(2))
///     }
///     fn play_unchecked(sticks: u32, taken: Move) -> u32 {
///         sticks - taken.number()
///     }
/// }
///
/// let starts = Starts::<Sticks>::one(3);
/// let odds = odds(&Matchup::new(&Random, &Random, &starts))?;
/// assert_eq!(odds.chance(Outcome::FirstWins).rate(), 0.25);
/// # Ok::<(), nimtris::Error>(())
/// ```
pub trait Game: Copy + Debug + 'static {
    /// All that the player to move can see. It need not say whose turn it is.
    type Position: Copy + Eq + Debug + Display + Send + Sync;

    /// A promise that every move lowers the position's [`code`](Game::code), that a larger move
    /// lowers it more, and that codes are no larger than they need be, as with a heap of marbles.
    ///
    /// It changes no result. It lets neighbouring positions share one list of successors, so that
    /// memory grows with the heap and not with its square. The promise is checked move by move,
    /// so a game that breaks it gets the right answer or an error. Where there are too many moves
    /// to check, [`simulate`](crate::simulate()) uses the plain engine.
    const COUNTS_DOWN: bool = false;

    /// No part of the API: whether it is one of this crate's own games, which are known to come to an end.
    #[doc(hidden)]
    const IS_OURS: bool = false;

    /// No part of the API: only this crate's own games give another answer.
    #[doc(hidden)]
    #[inline]
    fn countdown(_position: Self::Position) -> Countdown {
        Countdown::promised_if(Self::COUNTS_DOWN)
    }

    /// A number that no other position has. The codes of the starts are part of what seeds a run.
    fn code(position: Self::Position) -> u64;

    /// The result for the player to move, if the game is over.
    fn ended(position: Self::Position) -> Option<Value>;

    /// The legal moves: at least one, until the game has ended.
    fn legal(position: Self::Position) -> Moves;

    /// The position after a legal move. With any other move it may panic or give nonsense.
    fn play_unchecked(position: Self::Position, chosen: Move) -> Self::Position;

    /// The position after a move, or `None` if the move is illegal.
    ///
    /// Do not override it: the engines also call the three methods that it is made of.
    #[inline]
    fn play(position: Self::Position, chosen: Move) -> Option<Self::Position> {
        if Self::ended(position).is_some() || !Self::legal(position).contains(chosen) {
            return None;
        }
        Some(Self::play_unchecked(position, chosen))
    }

    /// Whether two positions are under the same rules, so that their codes can be compared. Only a
    /// [`Variant`](crate::Variant) has positions that are not.
    #[inline]
    fn have_same_rules(_a: Self::Position, _b: Self::Position) -> bool {
        true
    }

    /// Roughly how large the game is from this start: the positions that can follow it, once for
    /// each seat that can face them, plus all their moves. In a game that
    /// [counts down](Game::COUNTS_DOWN), a position's range of moves counts as one.
    ///
    /// It changes no result, and may be out by a factor of two or so. It tells
    /// [`simulate`](crate::simulate()) whether to compile the game into a table. With `None`, that
    /// is tried, and the time is lost if the game turns out too large.
    fn size_from(_start: Self::Position) -> Option<u64> {
        None
    }

    /// No part of the API: only this crate's own games rank the positions that follow a start.
    #[doc(hidden)]
    fn ranking_from(_start: Self::Position) -> Option<Box<dyn Ranking<Self::Position>>> {
        None
    }

    /// No part of the API: only this crate's own games are played in vectors.
    #[doc(hidden)]
    fn side_by_side(_start: Self::Position, _habits: [Habit; 2]) -> Option<Box<dyn SideBySide>> {
        None
    }
}

/// Whether a game [counts down](Game::COUNTS_DOWN), and how far that is checked before positions
/// share their successors.
///
/// It is `pub` only because a public trait mentions it. No other crate can name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    No,
    /// Every move is checked. Nothing less can rule out a wrong result, but the time grows with
    /// the square of a heap.
    Promised,
    /// The game's tests vouch for it, so only a position's smallest and largest moves are checked.
    Tested,
}

impl Countdown {
    pub(super) const fn promised_if(counts_down: bool) -> Self {
        if counts_down { Self::Promised } else { Self::No }
    }
}
