//! Rules with parameters, which are chosen while the program runs.

use std::any::{Any, TypeId};
use std::collections::{BTreeMap, HashSet};
use std::fmt::{self, Debug};
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use super::interface::{Countdown, Game};
use super::moves::{Move, Moves};
use super::outcome::Value;
use super::ranking::Ranking;
use super::side_by_side::{Habit, SideBySide};
use super::starts::Starts;

/// The rules of a game, as a value. A [`Variant`] makes a [`Game`] of them.
///
/// The methods and their promises are those of [`Game`], with `&self` in front.
///
/// ```
/// use std::fmt;
/// use nimtris::{Move, Moves, Rules, Solver, Value, Variant};
///
/// /// Add 1 to `most` to a total; whoever reaches `goal` wins.
/// #[derive(Debug, PartialEq, Eq, Hash)]
/// struct Race {
///     most: u32,
///     goal: u32,
/// }
///
/// impl Rules for Race {
///     type State = u32;
///
///     fn code(&self, total: u32) -> u64 {
///         total.into()
///     }
///     fn ended(&self, total: u32) -> Option<Value> {
///         (total == self.goal).then_some(Value::Loss)
///     }
///     fn legal(&self, total: u32) -> Moves {
///         Moves::range(1..=self.most.min(self.goal - total))
///     }
///     fn play_unchecked(&self, total: u32, added: Move) -> u32 {
///         total + added.number()
///     }
///     fn write(&self, total: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
///         write!(f, "{total}")
///     }
/// }
///
/// let race = Variant::new(Race { most: 10, goal: 100 });
/// let best = Solver::<Variant<Race>>::new().best_moves(race.position(0));
/// assert_eq!(best, [Move::new(1)]);
/// ```
pub trait Rules: Eq + Hash + Debug + Sync + 'static {
    /// A position, without the rules.
    type State: Copy + Eq + Debug + Send + Sync;

    /// As [`Game::COUNTS_DOWN`].
    const COUNTS_DOWN: bool = false;

    /// No part of the API: whether it is one of this crate's own games, which are known to come to an end.
    #[doc(hidden)]
    const IS_OURS: bool = false;

    /// No part of the API: only this crate's own rules set it.
    #[doc(hidden)]
    const COUNTDOWN: Countdown = Countdown::promised_if(Self::COUNTS_DOWN);

    /// A number that no other state has under these rules.
    fn code(&self, state: Self::State) -> u64;

    /// The result for the player to move, if the game is over.
    fn ended(&self, state: Self::State) -> Option<Value>;

    /// The legal moves: at least one, until the game has ended.
    fn legal(&self, state: Self::State) -> Moves;

    /// The state after a legal move.
    fn play_unchecked(&self, state: Self::State, chosen: Move) -> Self::State;

    /// Writes the state as messages show it.
    fn write(&self, state: Self::State, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// As [`Game::size_from`].
    fn size_from(&self, _start: Self::State) -> Option<u64> {
        None
    }

    /// No part of the API: only this crate's own rules rank the positions that follow a start.
    #[doc(hidden)]
    fn ranking_from(
        _start: VariantPosition<Self>,
    ) -> Option<Box<dyn Ranking<VariantPosition<Self>>>>
    where
        Self: Sized,
    {
        None
    }

    /// No part of the API: only this crate's own rules are played in vectors.
    #[doc(hidden)]
    fn side_by_side(
        &self,
        _start: Self::State,
        _habits: [Habit; 2],
    ) -> Option<Box<dyn SideBySide>> {
        None
    }
}

/// The [`Game`] that is played under some [`Rules`].
///
/// One copy of each distinct value of the rules is kept until the program ends, so keep them small.
/// A [`Table`](crate::Table) knows positions by their codes, and so serves one variant only.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Variant<R: Rules> {
    rules: &'static R,
}

/// A position of a [`Variant`]: a state, and the rules that it is under.
#[derive(Debug)]
pub struct VariantPosition<R: Rules> {
    rules: &'static R,
    state: R::State,
}

impl<R: Rules> Variant<R> {
    /// The game with these rules.
    pub fn new(rules: R) -> Self {
        Self { rules: intern(rules) }
    }

    /// The game with rules that another variant has given.
    pub(crate) fn of_kept(rules: &'static R) -> Self {
        Self { rules }
    }

    /// The rules.
    pub fn rules(self) -> &'static R {
        self.rules
    }

    /// The position with this state.
    pub fn position(self, state: R::State) -> VariantPosition<R> {
        VariantPosition { rules: self.rules, state }
    }

    /// Every game starts from this state.
    pub fn start(self, state: R::State) -> Starts<Self> {
        Starts::one(self.position(state))
    }

    /// Games start from any of these states, or `None` if there is none.
    pub fn starts(self, states: impl IntoIterator<Item = R::State>) -> Option<Starts<Self>> {
        Starts::new(states.into_iter().map(|state| self.position(state)))
    }
}

impl<R: Rules> VariantPosition<R> {
    /// The rules.
    #[inline]
    pub fn rules(self) -> &'static R {
        self.rules
    }

    /// The position without its rules.
    #[inline]
    pub fn state(self) -> R::State {
        self.state
    }
}

impl<R: Rules> Game for Variant<R> {
    type Position = VariantPosition<R>;

    const IS_OURS: bool = R::IS_OURS;

    const COUNTS_DOWN: bool = R::COUNTS_DOWN;

    #[inline]
    fn countdown(_: Self::Position) -> Countdown {
        R::COUNTDOWN
    }

    #[inline]
    fn code(position: Self::Position) -> u64 {
        position.rules.code(position.state)
    }

    #[inline(always)]
    fn ended(position: Self::Position) -> Option<Value> {
        position.rules.ended(position.state)
    }

    #[inline(always)]
    fn legal(position: Self::Position) -> Moves {
        position.rules.legal(position.state)
    }

    #[inline(always)]
    fn play_unchecked(position: Self::Position, chosen: Move) -> Self::Position {
        VariantPosition { state: position.rules.play_unchecked(position.state, chosen), ..position }
    }

    #[inline]
    fn have_same_rules(a: Self::Position, b: Self::Position) -> bool {
        // Equal rules are interned to one place.
        std::ptr::eq(a.rules, b.rules)
    }

    #[inline]
    fn size_from(start: Self::Position) -> Option<u64> {
        start.rules.size_from(start.state)
    }

    fn ranking_from(start: Self::Position) -> Option<Box<dyn Ranking<Self::Position>>> {
        R::ranking_from(start)
    }

    fn side_by_side(start: Self::Position, habits: [Habit; 2]) -> Option<Box<dyn SideBySide>> {
        start.rules.side_by_side(start.state, habits)
    }
}

impl<R: Rules> fmt::Display for VariantPosition<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.write(self.state, f)
    }
}

// The rest is written out because `derive` would ask for `R: Copy`, and compare the rules in full.

impl<R: Rules> Clone for Variant<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Rules> Copy for Variant<R> {}

impl<R: Rules> Clone for VariantPosition<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Rules> Copy for VariantPosition<R> {}

impl<R: Rules> PartialEq for VariantPosition<R> {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && Variant::have_same_rules(*self, *other)
    }
}

impl<R: Rules> Eq for VariantPosition<R> {}

/// Rules whose states can be found again from their codes, as the command needs of a game.
pub(crate) trait Decode: Rules + std::panic::RefUnwindSafe {
    /// The state with this [code](Rules::code).
    fn state(&self, code: u64) -> Self::State;
}

/// For each type `T`, a `HashSet<&'static T>`.
static KEPT: Mutex<BTreeMap<TypeId, Box<dyn Any + Send>>> = Mutex::new(BTreeMap::new());

/// Equal values get the same reference, so asking again and again takes no more memory.
pub(crate) fn intern<T: Eq + Hash + Sync + 'static>(value: T) -> &'static T {
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let set = kept.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(HashSet::<&T>::new()));
    let set: &mut HashSet<&'static T> = set.downcast_mut().expect("the key is the set's type");
    if let Some(&known) = set.get(&value) {
        return known;
    }
    let new = Box::leak(Box::new(value));
    set.insert(new);
    new
}
