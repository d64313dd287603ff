//! The rules of Tris, or tic-tac-toe.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::game::{Game, Move, Moves, Value};
use crate::text::quoted;

/// Tic-tac-toe on 3 × 3 cells: X moves first, three in a line wins, a full board is a draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tris;

/// A player's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The mark of the player who moves first.
    X,
    /// The mark of the player who moves second.
    O,
}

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

    /// Whether the cell is one of three equal marks in a line.
    pub fn wins_through(self, cell: Cell) -> bool {
        let complete = |line: &[Cell; 3]| fills(self.x, line) || fills(self.o, line);
        Cell::LINES.iter().any(|line| line.contains(&cell) && complete(line))
    }

    /// Every board on which a move is due, from the emptiest to the fullest.
    pub(crate) fn all_open() -> Vec<Self> {
        let mut boards = Vec::new();
        let mut level = vec![Self::EMPTY];
        while !level.is_empty() {
            let mut next = BTreeMap::new();
            for &board in &level {
                for cell in Tris::legal(board).iter() {
                    let successor = Tris::play_unchecked(board, cell);
                    if Tris::ended(successor).is_none() {
                        next.insert(Tris::code(successor), successor);
                    }
                }
            }
            boards.append(&mut level);
            level.extend(next.into_values());
        }
        boards
    }

    fn why_impossible(self) -> Option<&'static str> {
        let (xs, os) = (self.x.count_ones(), self.o.count_ones());
        if xs != os && xs != os + 1 {
            return Some("X moves first, so it has as many marks as O, or one more");
        }
        let to_move = if xs == os { self.x } else { self.o };
        if has_line(to_move) {
            return Some("a move was made after the game had been won");
        }
        None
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
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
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
        let malformed = || {
            let text = quoted(text);
            ParseBoardError(format!(
                "{text} is not a board; write nine cells of X, O and '.', such as X...O...."
            ))
        };
        if text.len() != Cell::ALL.len() {
            return Err(malformed());
        }
        let mut board = Self::EMPTY;
        for (cell, symbol) in Cell::ALL.into_iter().zip(text.chars()) {
            match symbol {
                'X' | 'x' => board.x |= cell.bit(),
                'O' | 'o' => board.o |= cell.bit(),
                '.' | '-' | '_' | ' ' => {}
                _ => return Err(malformed()),
            }
        }
        match board.why_impossible() {
            Some(reason) => Err(ParseBoardError(format!("board {board} is impossible: {reason}"))),
            None => Ok(board),
        }
    }
}
