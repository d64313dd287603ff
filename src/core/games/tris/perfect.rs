//! Perfect play in Tris, from a table that is solved when it is first needed.

use std::sync::LazyLock;

use super::rules::{Board, Tris};
use crate::core::game::Solver;
use crate::core::games::perfect::Perfect;
use crate::core::strategy::{Choice, Strategy, Table};

static TABLE: LazyLock<Table<Tris>> = LazyLock::new(|| {
    let mut solver = Solver::<Tris>::new();
    let mut table = Table::new();
    for board in Board::all_open() {
        table.insert_uniform(board, &solver.best_moves(board));
    }
    table
});

impl Strategy<Tris> for Perfect {
    #[inline]
    fn choose(&self, board: Board) -> Choice<'_> {
        TABLE.choose(board)
    }
}
