//! A strategy that looks its moves up.

use std::marker::PhantomData;

use rustc_hash::FxHashMap;

use super::{Choice, Strategy, Weights};
use crate::game::{Game, Move, Moves};

/// A choice for each of some positions. The moves need not be legal: an audit finds out.
pub(crate) struct Table<G: Game> {
    rows: FxHashMap<u64, Row>,
    /// Whether a position without a row gets a random move, rather than none.
    pub random_if_missing: bool,
    game: PhantomData<fn() -> G>,
}

enum Row {
    Uniform(Moves),
    Weighted(Box<Weights>),
}

impl<G: Game> Table<G> {
    pub fn new() -> Self {
        Self { rows: FxHashMap::default(), random_if_missing: false, game: PhantomData }
    }

    /// An even choice among ascending, distinct moves.
    pub fn insert_uniform(&mut self, position: G::Position, moves: &[Move]) {
        let row = match Moves::from_sorted(moves) {
            Some(set) => Row::Uniform(set),
            None => Row::Weighted(Box::new(Weights::new(moves.iter().map(|&each| (each, 1))))),
        };
        self.rows.insert(G::code(position), row);
    }

    /// Even weights are stored as a plain set, which the engines and exact sums do best with.
    pub fn insert(&mut self, position: G::Position, weights: Weights) {
        if weights.is_even() {
            self.insert_uniform(position, &Choice::Weighted(&weights).moves().collect::<Vec<_>>());
        } else {
            self.rows.insert(G::code(position), Row::Weighted(Box::new(weights)));
        }
    }
}

impl<G: Game> Strategy<G> for Table<G> {
    #[inline]
    fn choose(&self, position: G::Position) -> Choice<'_> {
        match self.rows.get(&G::code(position)) {
            Some(Row::Uniform(moves)) => Choice::Uniform(*moves),
            Some(Row::Weighted(weights)) => Choice::Weighted(weights),
            None if self.random_if_missing => Choice::Uniform(G::legal(position)),
            None => Choice::none(),
        }
    }
}
