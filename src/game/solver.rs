//! Game values by minimax: what a position is worth when both players play their best.

use std::marker::PhantomData;

use rustc_hash::FxHashMap;

use super::{Game, Move, Record, Seat, Turn, Value};

/// Solves positions as they are asked for, and remembers them.
pub(crate) struct Solver<G: Game> {
    values: FxHashMap<u64, Value>,
    game: PhantomData<fn() -> G>,
}

impl<G: Game> Solver<G> {
    pub fn new() -> Self {
        Self { values: FxHashMap::default(), game: PhantomData }
    }

    /// The position's value for the player to move.
    pub fn value(&mut self, position: G::Position) -> Value {
        self.known(position).unwrap_or_else(|| self.solve(position))
    }

    /// The value of a legal move for the player who makes it.
    pub fn value_of_move(&mut self, position: G::Position, chosen: Move) -> Value {
        self.value(G::play_unchecked(position, chosen)).reversed()
    }

    /// The moves that keep the position's value, in ascending order.
    pub fn best_moves(&mut self, position: G::Position) -> Vec<Move> {
        let value = self.value(position);
        let legal = G::legal(position).iter();
        legal.filter(|&each| self.value_of_move(position, each) == value).collect()
    }

    /// The last turn at which `seat` moved illegally, or turned a position that was not lost into
    /// a lost one.
    pub fn fatal_turn(&mut self, record: &Record<G>, seat: Seat) -> Option<Turn<G>> {
        let fatal = |turn: &Turn<G>| match G::play(turn.position, turn.chosen) {
            None => true,
            Some(next) => self.value(turn.position) > Value::Loss && self.value(next) == Value::Win,
        };
        record.turns().filter(|turn| turn.seat == seat).filter(fatal).last()
    }

    fn known(&self, position: G::Position) -> Option<Value> {
        G::ended(position).or_else(|| self.values.get(&G::code(position)).copied())
    }

    /// Keeps its own stack, since a long game would overflow the thread's.
    fn solve(&mut self, root: G::Position) -> Value {
        let mut stack = vec![self.open(root)];
        let mut solved = Value::Loss;
        while let Some((position, untried, best)) = stack.last_mut() {
            if *untried == 0 || *best == Value::Win {
                solved = *best;
                self.values.insert(G::code(*position), solved);
                stack.pop();
                continue;
            }
            let next = G::play_unchecked(*position, G::legal(*position).nth(*untried - 1));
            match self.known(next) {
                Some(value) => (*untried, *best) = (*untried - 1, value.reversed().max(*best)),
                None => stack.push(self.open(next)),
            }
        }
        solved
    }

    /// A position counts as drawn while it is open, so that even a game with a loop terminates.
    fn open(&mut self, position: G::Position) -> (G::Position, u32, Value) {
        self.values.insert(G::code(position), Value::Draw);
        (position, G::legal(position).len(), Value::Loss)
    }
}
