//! The rules of Tris, or tic-tac-toe.

use std::fmt;
use std::str::FromStr;

use super::board_rules::{BoardRules, size_with_free_cells};
use super::marks::Mark;
use crate::core::game::{Game, Move, Moves, Starts, Value};

/// Tic-tac-toe on 3 × 3 cells: X moves first, three in a line wins, a full board is a draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tris;

/// One of the nine cells, numbered from 1 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// A position that can arise in play, written as nine cells in reading order.
///
/// ```
/// use nimtris::{Board, Mark};
///
/// let board: Board = "X...O....".parse()?;
/// assert_eq!(board.to_move(), Mark::X);
/// assert!("XXX......".parse::<Board>().is_err());
/// # Ok::<(), nimtris::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Bit `n` stands for cell `n`, as in [`Moves::mask`].
    x: u16,
    o: u16,
}

/// Why a text is no [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseBoardError(String);

const EVERY_CELL: u16 = 0b11_1111_1110;

impl Cell {
    /// The nine cells, in reading order.
    pub const ALL: [Self; 9] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    /// The eight lines: the rows, the columns, 1-5-9 and 3-5-7.
    pub const LINES: [[Self; 3]; 8] = {
        let [a, b, c, d, e, f, g, h, i] = Self::ALL;
        [[a, b, c], [d, e, f], [g, h, i], [a, d, g], [b, e, h], [c, f, i], [a, e, i], [c, e, g]]
    };

    /// The cell with this number, or `None` unless it is 1 to 9.
    pub fn new(number: u32) -> Option<Self> {
        (1..=9).contains(&number).then_some(Self(number as u8))
    }

    /// The cell's number, 1 to 9.
    pub fn number(self) -> u32 {
        self.0.into()
    }

    /// The cell's place in [`Cell::ALL`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    #[inline]
    fn bit(self) -> u16 {
        1 << self.0
    }
}

impl From<Cell> for Move {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::new(cell.0.into())
    }
}

impl Board {
    /// The board before the first move.
    pub const EMPTY: Self = Self { x: 0, o: 0 };

    /// The mark in a cell, if any.
    #[inline]
    pub fn mark(self, cell: Cell) -> Option<Mark> {
        if self.x & cell.bit() != 0 {
            Some(Mark::X)
        } else if self.o & cell.bit() != 0 {
            Some(Mark::O)
        } else {
            None
        }
    }

    /// Whose turn it is.
    #[inline]
    pub fn to_move(self) -> Mark {
        if (self.x | self.o).count_ones().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// `X`, `O`, or `.` for an empty cell.
    fn symbol(self, cell: Cell) -> char {
        match self.mark(cell) {
            Some(Mark::X) => 'X',
            Some(Mark::O) => 'O',
            None => '.',
        }
    }

    /// Every board on which a move is due, from the emptiest to the fullest.
    pub(crate) fn all_open() -> Vec<Self> {
        Starts::<Tris>::one(Self::EMPTY).open_positions()
    }
}

#[inline]
fn fills(marks: u16, line: &[Cell; 3]) -> bool {
    let cells = line[0].bit() | line[1].bit() | line[2].bit();
    marks & cells == cells
}

#[inline]
fn has_line(marks: u16) -> bool {
    Cell::LINES.iter().any(|line| fills(marks, line))
}

impl Game for Tris {
    type Position = Board;

    const IS_OURS: bool = true;

    #[inline]
    fn code(board: Board) -> u64 {
        u64::from(board.x >> 1) | u64::from(board.o >> 1) << 9
    }

    #[inline]
    fn ended(board: Board) -> Option<Value> {
        if has_line(board.x) || has_line(board.o) {
            Some(Value::Loss)
        } else if board.x | board.o == EVERY_CELL {
            Some(Value::Draw)
        } else {
            None
        }
    }

    #[inline]
    fn legal(board: Board) -> Moves {
        Moves::mask((EVERY_CELL & !(board.x | board.o)).into())
    }

    #[inline]
    fn play_unchecked(board: Board, cell: Move) -> Board {
        let bit = 1 << cell.number();
        match board.to_move() {
            Mark::X => Board { x: board.x | bit, ..board },
            Mark::O => Board { o: board.o | bit, ..board },
        }
    }

    fn size_from(start: Board) -> Option<u64> {
        Some(size_with_free_cells(Self::legal(start).len()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(Cell::ALL.map(|cell| self.symbol(cell))))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Reads `X` and `O` in either case, and `.`, `-`, `_` or a space for an empty cell.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match BoardRules::default().marks(text) {
            Ok(marks) => Ok(Self { x: marks.of(Mark::X) as u16, o: marks.of(Mark::O) as u16 }),
            Err(error) => Err(ParseBoardError(error.to_string())),
        }
    }
}
