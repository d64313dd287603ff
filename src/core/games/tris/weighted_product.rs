//! The classroom strategy for Tris, which finds its lines by multiplying.

use super::rules::{Board, Cell, Tris};
use crate::core::game::{Game, Habit};
use crate::core::strategy::{Choice, Strategy};

const OWN: u8 = 5;
const OPPONENT: u8 = 3;
const EMPTY: u8 = 1;

/// 25: two marks of its own and an empty cell. As 5 and 3 are prime, no other line gives this.
const CAN_WIN: u8 = OWN * OWN * EMPTY;
/// 9: two of the opponent's marks and an empty cell.
const MUST_BLOCK: u8 = OPPONENT * OPPONENT * EMPTY;

/// In Tris: win, else block, else any free cell.
///
/// Its own cells weigh 5, the opponent's 3 and empty ones 1. It completes the first of
/// [`Cell::LINES`] whose product is 25, else blocks the first whose product is 9.
#[derive(Clone, Copy, Debug, Default)]
pub struct WeightedProduct;

impl Strategy<Tris> for WeightedProduct {
    #[inline]
    fn choose(&self, board: Board) -> Choice<'_> {
        let own = board.to_move();
        let weights = Cell::ALL.map(|cell| match board.mark(cell) {
            Some(mark) if mark == own => OWN,
            Some(_) => OPPONENT,
            None => EMPTY,
        });
        let weight = |cell: Cell| weights[cell.index()];
        let gap_in_line_worth = |product: u8| {
            let worth = |&&[a, b, c]: &&[Cell; 3]| weight(a) * weight(b) * weight(c) == product;
            let line = Cell::LINES.iter().find(worth)?;
            line.iter().copied().find(|&cell| weight(cell) == EMPTY)
        };

        match gap_in_line_worth(CAN_WIN).or_else(|| gap_in_line_worth(MUST_BLOCK)) {
            Some(cell) => Choice::only(cell),
            None => Choice::Uniform(Tris::legal(board)),
        }
    }

    fn habit(&self) -> Habit {
        Habit::Legal
    }
}
