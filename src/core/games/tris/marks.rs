//! The two marks, and where they stand on a board of any shape.

use std::hint::select_unpredictable;

use crate::core::game::Move;

/// A player's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Mark {
    /// The mark of the player who moves first.
    X,
    /// The mark of the player who moves second.
    O,
}

impl Mark {
    /// The opponent's mark.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// There is no cell 0, so its bit is free to say which set of cells is X's.
const BELONGS_TO_X: u32 = 1;

/// The marks on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    /// In every set of cells, bit `n` stands for cell `n`, as in [`Moves::mask`](crate::Moves::mask).
    /// The two change places at each move, so that playing need not work out whose turn it is.
    mover: u32,
    last_mover: u32,
}

impl Marks {
    /// The board before the first move.
    pub const EMPTY: Self = Self { mover: BELONGS_TO_X, last_mover: 0 };

    /// The board with X and O in these cells.
    #[inline]
    pub(super) fn new(x: u32, o: u32, to_move: Mark) -> Self {
        match to_move {
            Mark::X => Self { mover: x | BELONGS_TO_X, last_mover: o },
            Mark::O => Self { mover: o, last_mover: x | BELONGS_TO_X },
        }
    }

    /// The mark in the cell with this number, if any.
    #[inline]
    pub fn mark(self, cell: u32) -> Option<Mark> {
        let bit = 1u32.checked_shl(cell)?;
        [Mark::X, Mark::O].into_iter().find(|&mark| self.of(mark) & bit != 0)
    }

    /// Whose turn it is. X moves first.
    #[inline]
    pub fn to_move(self) -> Mark {
        if self.mover & BELONGS_TO_X != 0 { Mark::X } else { Mark::O }
    }

    /// The cells with this mark.
    #[inline]
    pub(crate) fn of(self, mark: Mark) -> u32 {
        select_unpredictable(mark == self.to_move(), self.mover, self.last_mover) & !BELONGS_TO_X
    }

    /// The cells of the player who is not to move.
    #[inline]
    pub(crate) fn of_last_mover(self) -> u32 {
        self.last_mover & !BELONGS_TO_X
    }

    /// The cells with either mark.
    #[inline]
    pub(super) fn taken(self) -> u32 {
        (self.mover | self.last_mover) & !BELONGS_TO_X
    }

    /// The board after the player to move has taken a cell.
    #[inline]
    pub(super) fn after(self, cell: Move) -> Self {
        Self { mover: self.last_mover, last_mover: self.mover | 1 << cell.number() }
    }

    /// The board with one more mark, whoever's turn it is. The turn passes all the same.
    #[inline]
    pub(crate) fn with(self, mark: Mark, cell: Move) -> Self {
        let bit = 1 << cell.number();
        let (x, o) = select_unpredictable(mark == Mark::X, (bit, 0), (0, bit));
        Self::new(self.of(Mark::X) | x, self.of(Mark::O) | o, self.to_move().other())
    }
}
