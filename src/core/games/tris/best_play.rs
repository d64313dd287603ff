//! Perfect play and the exploiter in Tris, each from a table that is worked out when first needed.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::rules::{Board, Tris};
use crate::core::game::{Game, Habit, Move, Solver, Value};
use crate::core::games::best_play::{Exploiter, Perfect};
use crate::core::strategy::{Choice, Strategy, Table};

static PERFECT_MOVES: LazyLock<Table<Tris>> = LazyLock::new(|| {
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
        PERFECT_MOVES.choose(board)
    }

    fn habit(&self) -> Habit {
        Habit::Legal
    }
}

impl Strategy<Tris> for Exploiter {
    #[inline]
    fn choose(&self, board: Board) -> Choice<'_> {
        EXPLOITING_MOVES.choose(board)
    }

    fn habit(&self) -> Habit {
        Habit::Legal
    }
}

/// Chances are scaled by 9!, which every division on the way leaves whole. Floating point would
/// break ties that are real.
const CERTAIN: u32 = 362_880;

/// The exploiter's chance to beat a random opponent from one board.
#[derive(Clone, Copy)]
struct Chances {
    own_turn: u32,
    opponents_turn: u32,
}

/// Works back from the fullest boards, so that every successor is known when it is needed.
static EXPLOITING_MOVES: LazyLock<Table<Tris>> = LazyLock::new(|| {
    let mut known: FxHashMap<Board, Chances> = FxHashMap::default();
    let mut table = Table::new();
    for board in Board::all_open().into_iter().rev() {
        let after = |cell: Move| {
            let next = Tris::play_unchecked(board, cell);
            match Tris::ended(next) {
                None => known[&next],
                Some(Value::Loss) => Chances { own_turn: 0, opponents_turn: CERTAIN },
                Some(_) => Chances { own_turn: 0, opponents_turn: 0 },
            }
        };
        let mut best: Vec<Move> = Strategy::<Tris>::choose(&Perfect, board).moves().collect();
        let own_turn = best.iter().map(|&cell| after(cell).opponents_turn).max().unwrap_or(0);
        best.retain(|&cell| after(cell).opponents_turn == own_turn);
        table.insert_uniform(board, &best);

        let legal = Tris::legal(board);
        let replies: u32 = legal.iter().map(|cell| after(cell).own_turn).sum();
        known.insert(board, Chances { own_turn, opponents_turn: replies / legal.len() });
    }
    table
});
