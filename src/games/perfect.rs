//! The strategy that never makes a mistake.

use std::sync::LazyLock;

use crate::game::Solver;
use crate::games::{Board, Heap, Nim, Smart, Tris};
use crate::strategy::{Choice, Strategy, Table};

/// Any move that keeps the position's game value, each as likely as any other. In Nim this is
/// [`Smart`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Perfect;

static TRIS: LazyLock<Table<Tris>> = LazyLock::new(|| {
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
        TRIS.choose(board)
    }
}

impl Strategy<Nim> for Perfect {
    #[inline]
    fn choose(&self, heap: Heap) -> Choice<'_> {
        Smart.choose(heap)
    }
}
