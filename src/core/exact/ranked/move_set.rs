//! Some of a position's legal moves in two bytes, and a table that has such a set for every position.

use std::fmt;

use super::layers::Layers;
use crate::core::game::{Game, MOST_RANKED_MOVES, Move, Moves};
use crate::core::strategy::{Choice, Strategy};

/// Bit `n` stands for the legal move with index `n`, in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct MoveSet(u16);

impl MoveSet {
    /// The moves, of this many, whose indices pass the test.
    #[inline]
    pub fn of(moves: usize, mut is_member: impl FnMut(usize) -> bool) -> Self {
        let mut bits = 0;
        for index in 0..moves {
            bits |= u16::from(is_member(index)) << index;
        }
        Self(bits)
    }

    /// The legal moves that a choice can pick.
    #[inline]
    pub fn picked_by(choice: &Choice, legal: Moves) -> Self {
        if let Choice::Uniform(moves) = choice {
            if moves.len() == legal.len() && moves.is_within(legal) {
                return Self::of(legal.len() as usize, |_| true);
            }
            let is_picked = |index| moves.contains(legal.nth(index as u32));
            return Self::of(legal.len() as usize, is_picked);
        }
        let mut bits = 0;
        for chosen in choice.clone().moves() {
            if let Some(index) = legal.index_of(chosen) {
                bits |= 1 << index;
            }
        }
        Self(bits)
    }

    #[inline]
    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// An even choice among these moves.
    pub fn to_choice(self, legal: Moves) -> Choice<'static> {
        let (mut moves, mut len) = ([Move::new(0); MOST_RANKED_MOVES], 0);
        for (index, chosen) in legal.iter().enumerate() {
            if self.contains(index) {
                moves[len] = chosen;
                len += 1;
            }
        }
        if len == 0 { Choice::none() } else { Choice::among(&moves[..len]) }
    }
}

/// An even choice of moves for every position of a ranked game.
pub(in crate::core::exact) struct RankedTable<G: Game> {
    layers: Layers<G>,
    /// By layer and rank.
    moves: Vec<Vec<MoveSet>>,
}

impl<G: Game> RankedTable<G> {
    pub(super) fn new(layers: Layers<G>, moves: Vec<Vec<MoveSet>>) -> Self {
        Self { layers, moves }
    }
}

impl<G: Game> Strategy<G> for RankedTable<G> {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        match self.layers.place(position) {
            Some(place) => self.moves[place.layer][place.rank].to_choice(G::legal(position)),
            None => Choice::none(),
        }
    }
}

impl<G: Game> fmt::Debug for RankedTable<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = f.debug_struct("RankedTable");
        table.field("positions", &self.layers.positions()).finish_non_exhaustive()
    }
}
