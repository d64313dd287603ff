//! A strategy that looks its moves up.

use std::fmt;
use std::marker::PhantomData;

use rustc_hash::FxHashMap;

use super::choice::Choice;
use super::interface::Strategy;
use super::weights::Weights;
use crate::core::game::{Game, Move, Moves};

/// A strategy that keeps a row of weights for each of some positions, and has no move elsewhere.
///
/// The moves need not be legal: an [`audit`](crate::audit()) finds out.
///
/// ```
/// use nimtris::{Heap, Matchup, Move, Nim, Outcome, Smart, Starts, Table, Weights, odds};
///
/// let heap = |marbles| Heap::new(marbles).unwrap();
/// let mut table = Table::<Nim>::new();
/// table.insert(heap(4), Weights::new([(Move::new(1), 9), (Move::new(2), 1)]));
/// table.insert(heap(2), Weights::new([(Move::new(1), 1)]));
///
/// let odds = odds(&Matchup::new(&table, &Smart, &Starts::one(heap(4))))?;
/// assert_eq!(odds.chance(Outcome::FirstWins).rate(), 0.9);
/// # Ok::<(), nimtris::Error>(())
/// ```
#[derive(Clone)]
pub struct Table<G: Game> {
    rows: FxHashMap<u64, Row>,
    game: PhantomData<fn() -> G>,
}

#[derive(Clone)]
enum Row {
    Uniform(Moves),
    Weighted(Box<Weights>),
}

impl<G: Game> Table<G> {
    /// A table with no rows.
    pub fn new() -> Self {
        Self { rows: FxHashMap::default(), game: PhantomData }
    }

    /// An even choice among ascending, distinct moves.
    pub(crate) fn insert_uniform(&mut self, position: G::Position, moves: &[Move]) {
        let row = match Moves::from_sorted(moves) {
            Some(set) => Row::Uniform(set),
            None => Row::Weighted(Box::new(Weights::new(moves.iter().map(|&chosen| (chosen, 1))))),
        };
        self.rows.insert(G::code(position), row);
    }

    /// Sets the position's row, in place of any that it had.
    pub fn insert(&mut self, position: G::Position, weights: Weights) {
        // Even weights are stored as a plain set, which the engines and exact sums do best with.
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
            None => Choice::none(),
        }
    }
}

impl<G: Game> Default for Table<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Game> fmt::Debug for Table<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("rows", &self.rows.len()).finish_non_exhaustive()
    }
}
