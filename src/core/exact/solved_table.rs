//! Where a strategy that has solved its game keeps its moves.

use std::sync::Arc;

use super::ranked::RankedTable;
use crate::core::game::Game;
use crate::core::strategy::{Choice, Strategy, Table};

#[derive(Clone, Debug)]
pub(super) enum SolvedTable<G: Game> {
    ByCode(Table<G>),
    ByRank(Arc<RankedTable<G>>),
}

impl<G: Game> Strategy<G> for SolvedTable<G> {
    #[inline]
    fn choose(&self, position: G::Position) -> Choice<'_> {
        match self {
            Self::ByCode(table) => table.choose(position),
            Self::ByRank(table) => table.choose(position),
        }
    }
}
