//! A table with an even choice of moves for every position of a ranked game.

use std::fmt;

use super::layers::Layers;
use super::move_set::MoveSet;
use crate::core::game::Game;
use crate::core::strategy::{Choice, Strategy};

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
