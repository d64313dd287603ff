//! One type for every game, so that the code above the core is compiled once.
//!
//! A [`Position`] is a code, with its rules behind `dyn`. That costs a call for each question to the
//! rules, which a graph asks once for each position. The loops that ask at every move are still
//! compiled for each game, and its rules hand them out: minimax, tree search, and the engines that
//! play without a table.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::agent::{Agent, Contestant, Match, Mcts};
use super::error::AgentError;
use super::game::{
    Countdown, Decode, Game, Habit, MOST_RANKED_MOVES, Move, Moves, Place, Ranking, Rules, Seat,
    SideBySide, Starts, Value, Variant, VariantPosition, intern,
};
use super::simulate::{Batches, RulesEngine, Run};
use super::strategy::{Choice, Matchup, Minimax, Random, Strategy};

/// The [`Game`] whose positions say which game they belong to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AnyGame;

/// A strategy for any game that borrows nothing.
pub(crate) type OwnedStrategy = Box<dyn Strategy<AnyGame> + Send>;

/// A position of any game.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    rules: &'static AnyRules,
    code: u64,
}

/// There is one for each value of each type of rules. It keeps a position down to two words.
struct AnyRules(&'static dyn RulesByCode);

/// What [`Rules`] do, for states that are given by their codes.
trait RulesByCode: Any + Sync + std::panic::RefUnwindSafe {
    fn countdown(&self) -> Countdown;
    fn ended(&self, code: u64) -> Option<Value>;
    fn legal(&self, code: u64) -> Moves;
    fn after(&self, code: u64, chosen: Move) -> u64;
    fn write(&self, code: u64, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    fn size_from(&self, code: u64) -> Option<u64>;
    fn side_by_side(&self, code: u64, habits: [Habit; 2]) -> Option<Box<dyn SideBySide>>;

    fn ranking_from(&self, start: Position) -> Option<Box<dyn Ranking<Position>>>;
    fn minimax(&self, example: Position, depth: u32) -> OwnedStrategy;
    fn mcts(&self, example: Position, playouts: u32) -> Box<dyn Agent<AnyGame>>;
    fn uncompiled<'a>(
        &self,
        matchup: Matchup<'a, AnyGame>,
        starts: &Starts<AnyGame>,
        run: &Run,
    ) -> Batches<'a>;
}

impl Position {
    pub fn code(self) -> u64 {
        self.code
    }

    /// The result for the player to move, if the game is over.
    #[inline]
    pub fn ended(self) -> Option<Value> {
        self.rules.0.ended(self.code)
    }

    #[inline]
    pub fn legal(self) -> Moves {
        self.rules.0.legal(self.code)
    }

    /// The position after a legal move.
    #[inline]
    pub fn after(self, chosen: Move) -> Self {
        self.with_code(self.rules.0.after(self.code, chosen))
    }

    /// The position after a move, or `None` if the move is illegal.
    pub fn play(self, chosen: Move) -> Option<Self> {
        AnyGame::play(self, chosen)
    }

    /// Whether its game [counts down](Game::COUNTS_DOWN), as a heap of marbles does.
    pub fn counts_down(self) -> bool {
        self.rules.0.countdown() != Countdown::No
    }

    /// Another position under the same rules.
    #[inline]
    pub fn with_code(self, code: u64) -> Self {
        Self { code, ..self }
    }

    /// Its game, if that has rules of this type.
    pub fn game<R: Decode>(self) -> Option<Typed<R>> {
        let rules: &'static dyn Any = self.rules.0;
        Some(Typed { variant: Variant::of_kept(rules.downcast_ref()?), any: self.rules })
    }

    /// Its rules, for code that is written for one game.
    pub fn rules<R: Decode>(self) -> &'static R {
        self.typed().rules()
    }

    /// Its state, for code that is written for one game.
    pub fn state<R: Decode>(self) -> R::State {
        self.rules::<R>().state(self.code)
    }

    /// Its game, for code that is written for that game alone.
    pub fn typed<R: Decode>(self) -> Typed<R> {
        self.game().expect("a game's own code is given only that game's positions")
    }

    /// [`Minimax`] for this position's game.
    pub fn minimax(self, depth: u32) -> OwnedStrategy {
        self.rules.0.minimax(self, depth)
    }

    /// [`Mcts`] for this position's game.
    pub fn mcts(self, playouts: u32) -> Box<dyn Agent<AnyGame>> {
        self.rules.0.mcts(self, playouts)
    }
}

impl AnyGame {
    /// A match whose engines are compiled for the game of its starts.
    pub fn match_of<'a>(
        first: Contestant<'a, Self>,
        second: Contestant<'a, Self>,
        starts: &'a Starts<Self>,
    ) -> Match<'a, Self> {
        Match::with_engine([first, second], starts, |matchup, starts: Cow<Starts<Self>>, run| {
            starts.positions()[0].rules.0.uncompiled(matchup, &starts, run)
        })
    }
}

impl Game for AnyGame {
    type Position = Position;

    const IS_OURS: bool = true;

    fn countdown(position: Position) -> Countdown {
        position.rules.0.countdown()
    }

    #[inline]
    fn code(position: Position) -> u64 {
        position.code
    }

    #[inline]
    fn ended(position: Position) -> Option<Value> {
        position.ended()
    }

    #[inline]
    fn legal(position: Position) -> Moves {
        position.legal()
    }

    #[inline]
    fn play_unchecked(position: Position, chosen: Move) -> Position {
        position.after(chosen)
    }

    #[inline]
    fn have_same_rules(a: Position, b: Position) -> bool {
        std::ptr::eq(a.rules, b.rules)
    }

    fn size_from(start: Position) -> Option<u64> {
        start.rules.0.size_from(start.code)
    }

    fn side_by_side(start: Position, habits: [Habit; 2]) -> Option<Box<dyn SideBySide>> {
        start.rules.0.side_by_side(start.code, habits)
    }

    fn ranking_from(start: Position) -> Option<Box<dyn Ranking<Position>>> {
        start.rules.0.ranking_from(start)
    }
}

/// A game whose type of rules is known. It makes [`Position`]s of that game's states.
pub(crate) struct Typed<R: Decode> {
    variant: Variant<R>,
    any: &'static AnyRules,
}

impl<R: Decode> Typed<R> {
    pub fn new(rules: R) -> Self {
        let variant = Variant::new(rules);
        Self { variant, any: intern(AnyRules(variant.rules())) }
    }

    pub fn variant(self) -> Variant<R> {
        self.variant
    }

    pub fn rules(self) -> &'static R {
        self.variant.rules()
    }

    #[inline]
    pub fn position(self, state: R::State) -> Position {
        Position { rules: self.any, code: self.rules().code(state) }
    }

    /// A strategy that is written for this game alone, as one that takes any position.
    pub fn strategy(self, inner: impl Strategy<Variant<R>> + Send + 'static) -> OwnedStrategy {
        Box::new(Decoding { game: self, inner })
    }

    #[inline]
    fn decode(self, position: Position) -> VariantPosition<R> {
        self.variant.position(self.rules().state(position.code))
    }
}

impl<R: Decode> RulesByCode for R {
    fn countdown(&self) -> Countdown {
        R::COUNTDOWN
    }

    fn ended(&self, code: u64) -> Option<Value> {
        Rules::ended(self, self.state(code))
    }

    fn legal(&self, code: u64) -> Moves {
        Rules::legal(self, self.state(code))
    }

    fn after(&self, code: u64, chosen: Move) -> u64 {
        self.code(self.play_unchecked(self.state(code), chosen))
    }

    fn write(&self, code: u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Rules::write(self, self.state(code), f)
    }

    fn size_from(&self, code: u64) -> Option<u64> {
        Rules::size_from(self, self.state(code))
    }

    fn side_by_side(&self, code: u64, habits: [Habit; 2]) -> Option<Box<dyn SideBySide>> {
        Rules::side_by_side(self, self.state(code), habits)
    }

    fn ranking_from(&self, start: Position) -> Option<Box<dyn Ranking<Position>>> {
        let game = start.typed::<R>();
        Some(Box::new(Decoding { game, inner: <R as Rules>::ranking_from(game.decode(start))? }))
    }

    fn minimax(&self, example: Position, depth: u32) -> OwnedStrategy {
        example.typed::<R>().strategy(Minimax::new(depth))
    }

    fn mcts(&self, example: Position, playouts: u32) -> Box<dyn Agent<AnyGame>> {
        Box::new(Decoding { game: example.typed::<R>(), inner: Mcts::new(playouts) })
    }

    fn uncompiled<'a>(
        &self,
        matchup: Matchup<'a, AnyGame>,
        starts: &Starts<AnyGame>,
        run: &Run,
    ) -> Batches<'a> {
        let game = starts.positions()[0].typed::<R>();
        let starts = starts.positions().iter().map(|&start| game.decode(start));
        let starts = Starts::<Variant<R>>::from_sorted(starts.collect());
        let [first, second] = Seat::BOTH.map(|seat| -> Box<dyn Strategy<Variant<R>>> {
            if matchup.is_random(seat) {
                return Box::new(Random);
            }
            Box::new(Encoding { game, inner: matchup.strategy(seat) })
        });

        let engine = RulesEngine::new(&matchup, run);
        Batches::new(engine.blocks_per_batch(), move |block, games, progress| {
            engine.play(&Matchup::new(&*first, &*second, &starts), block, games, progress)
        })
    }
}

/// Something that is written for one game's own positions, and is given [`Position`]s.
struct Decoding<R: Decode, T> {
    game: Typed<R>,
    inner: T,
}

impl<R: Decode, S: Strategy<Variant<R>>> Strategy<AnyGame> for Decoding<R, S> {
    fn choose(&self, position: Position) -> Choice<'_> {
        self.inner.choose(self.game.decode(position))
    }

    fn habit(&self) -> Habit {
        self.inner.habit()
    }
}

impl<R: Decode, A: Agent<Variant<R>>> Agent<AnyGame> for Decoding<R, A> {
    fn ask(&self, position: Position, seed: u32) -> Result<Move, AgentError> {
        self.inner.ask(self.game.decode(position), seed)
    }
}

impl<R: Decode> Ranking<Position> for Decoding<R, Box<dyn Ranking<VariantPosition<R>>>> {
    fn layer_sizes(&self) -> &[usize] {
        self.inner.layer_sizes()
    }

    fn moves_in(&self, layer: usize) -> usize {
        self.inner.moves_in(layer)
    }

    fn position(&self, place: Place) -> Position {
        self.game.position(self.inner.position(place).state())
    }

    fn place(&self, position: Position) -> Option<Place> {
        self.inner.place(self.game.decode(position))
    }

    fn successors(&self, place: Place, ranks: &mut [usize; MOST_RANKED_MOVES]) -> usize {
        self.inner.successors(place, ranks)
    }
}

/// A strategy that takes [`Position`]s, and is given one game's own.
struct Encoding<'a, R: Decode> {
    game: Typed<R>,
    inner: &'a dyn Strategy<AnyGame>,
}

impl<R: Decode> Strategy<Variant<R>> for Encoding<'_, R> {
    fn choose(&self, position: VariantPosition<R>) -> Choice<'_> {
        self.inner.choose(self.game.position(position.state()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.0.write(self.code, f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code && AnyGame::have_same_rules(*self, *other)
    }
}

impl Eq for Position {}

impl AnyRules {
    /// A variant keeps equal rules in one place. Rules with no fields all share theirs.
    fn identity(&self) -> (TypeId, usize) {
        let rules: &dyn Any = self.0;
        (rules.type_id(), std::ptr::from_ref(rules).addr())
    }
}

impl PartialEq for AnyRules {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for AnyRules {}

impl Hash for AnyRules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

// Written out because `derive` would ask for `R: Copy`.
impl<R: Decode> Clone for Typed<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Decode> Copy for Typed<R> {}
