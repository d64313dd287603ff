//! Game values by minimax: what a position is worth when both players play their best.

use std::fmt;

use rustc_hash::FxHashMap;

use super::interface::Game;
use super::moves::Move;
use super::outcome::{Seat, Value};
use super::record::{Record, Turn};

/// Finds what positions are worth when both players play their best, and remembers them.
///
/// It may visit every position that can follow the one asked for, and sets no limit to that work.
///
/// ```
/// use nimtris::{Heap, Move, Nim, Solver, Value};
///
/// let mut solver = Solver::<Nim>::new();
/// assert_eq!(solver.value(Heap::new(15).unwrap()), Value::Loss);
/// assert_eq!(solver.value(Heap::new(20).unwrap()), Value::Win);
/// assert_eq!(solver.best_moves(Heap::new(20).unwrap()), [Move::new(5)]);
/// ```
#[derive(Clone)]
pub struct Solver<G: Game> {
    values: FxHashMap<u64, Value>,
    /// A position under the rules that `values` are for.
    example: Option<G::Position>,
}

/// A position that is being solved.
struct Frame<G: Game> {
    position: G::Position,
    /// How many of its moves, from the first on, are still to be tried.
    untried: u32,
    /// The value of the best move that has been tried.
    best: Value,
}

impl<G: Game> Solver<G> {
    /// A solver that knows no position yet.
    pub fn new() -> Self {
        Self { values: FxHashMap::default(), example: None }
    }

    /// The position's value for the player to move. If the game is over, that is its result.
    pub fn value(&mut self, position: G::Position) -> Value {
        if !self.example.is_some_and(|example| G::have_same_rules(example, position)) {
            self.values.clear();
            self.example = Some(position);
        }
        match self.known(position) {
            Some(value) => value,
            None => self.solve(position),
        }
    }

    /// The moves that keep the position's value, in ascending order: every legal move in a lost
    /// position, and none if the game is over.
    pub fn best_moves(&mut self, position: G::Position) -> Vec<Move> {
        if G::ended(position).is_some() {
            return Vec::new();
        }
        let value = self.value(position);
        let legal = G::legal(position).iter();
        legal.filter(|&chosen| self.value_of_move(position, chosen) == value).collect()
    }

    /// The value of a legal move for the player who makes it.
    pub(crate) fn value_of_move(&mut self, position: G::Position, chosen: Move) -> Value {
        self.value(G::play_unchecked(position, chosen)).reversed()
    }

    /// The last turn at which `seat` moved illegally, or turned a position that was not lost into
    /// a lost one.
    pub(crate) fn fatal_turn(&mut self, record: &Record<G>, seat: Seat) -> Option<Turn<G>> {
        let mut last_fatal = None;
        for turn in record.turns().filter(|turn| turn.seat == seat) {
            let is_fatal = match G::play(turn.position, turn.chosen) {
                None => true,
                Some(next) => {
                    self.value(turn.position) != Value::Loss && self.value(next) == Value::Win
                }
            };
            if is_fatal {
                last_fatal = Some(turn);
            }
        }
        last_fatal
    }

    fn known(&self, position: G::Position) -> Option<Value> {
        match G::ended(position) {
            Some(result) => Some(result),
            None => self.values.get(&G::code(position)).copied(),
        }
    }

    /// Keeps its own stack, since a long game would overflow the thread's.
    fn solve(&mut self, root: G::Position) -> Value {
        let mut stack = vec![self.begin(root)];
        while let Some(frame) = stack.last_mut() {
            if frame.untried == 0 || frame.best == Value::Win {
                self.values.insert(G::code(frame.position), frame.best);
                stack.pop();
                continue;
            }
            let chosen = G::legal(frame.position).nth(frame.untried - 1);
            let next = G::play_unchecked(frame.position, chosen);
            match self.known(next) {
                Some(value) => {
                    frame.untried -= 1;
                    frame.best = frame.best.max(value.reversed());
                }
                None => stack.push(self.begin(next)),
            }
        }
        self.values[&G::code(root)]
    }

    /// A position counts as drawn until it is solved, so that even a game with a loop terminates.
    fn begin(&mut self, position: G::Position) -> Frame<G> {
        self.values.insert(G::code(position), Value::Draw);
        Frame { position, untried: G::legal(position).len(), best: Value::Loss }
    }
}

impl<G: Game> Default for Solver<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Game> fmt::Debug for Solver<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("solved", &self.values.len()).finish_non_exhaustive()
    }
}
