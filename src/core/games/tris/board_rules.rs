//! Tris on a board of any shape, with a line of any length.

use std::fmt;

use super::board_lanes::BoardLanes;
use super::board_ranking::BoardRanking;
use super::marks::{Mark, Marks};
use crate::core::error::RulesError;
use crate::core::game::{Habit, Move, Moves, Ranking, Rules, SideBySide, Value, VariantPosition};

const MOST_CELLS: u32 = 25;

const LINES_PER_GROUP: usize = 16;

/// The step from one cell of a line to the next, in rows and columns: across, down, down-right and
/// down-left.
const DIRECTIONS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// Tris on any board of up to 25 cells. A move is a cell, counted from 1 in reading order.
///
/// The default is the rules of [`Tris`](crate::Tris), and gives the same games.
///
/// ```
/// use nimtris::{BoardRules, Marks, Solver, Value, Variant};
///
/// let game = Variant::new(BoardRules::new(3, 4, 3)?);
/// let mut solver = Solver::<Variant<BoardRules>>::new();
/// assert_eq!(solver.value(game.position(Marks::EMPTY)), Value::Win);
/// # Ok::<(), nimtris::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardRules {
    rows: u32,
    columns: u32,
    line: u32,
    /// The cells of each winning line, by direction and then by first cell.
    lines: Vec<u32>,
    /// The same lines in groups of a fixed size, so that the CPU can test a group at once. Most
    /// boards have only the first.
    first_group: [u32; LINES_PER_GROUP],
    later_groups: Vec<[u32; LINES_PER_GROUP]>,
    every_cell: u32,
}

impl BoardRules {
    /// A board on which `line` marks in a row, a column or a diagonal win.
    ///
    /// # Errors
    ///
    /// Unless the board has 1 to 25 cells, and the line fits on it.
    pub fn new(rows: u32, columns: u32, line: u32) -> Result<Self, RulesError> {
        let cells = u64::from(rows) * u64::from(columns);
        if !(1..=MOST_CELLS.into()).contains(&cells) {
            return Err(RulesError(format!(
                "a board of {rows}x{columns} has {cells} cells; the limit is 1 to {MOST_CELLS}"
            )));
        }
        let longest = rows.max(columns);
        if !(1..=longest).contains(&line) {
            return Err(RulesError(format!(
                "a line of {line} does not fit a board of {rows}x{columns}; it can have 1 to \
                 {longest} cells"
            )));
        }
        Ok(Self::unchecked(rows, columns, line))
    }

    fn unchecked(rows: u32, columns: u32, line: u32) -> Self {
        let every_cell = ((1 << (rows * columns)) - 1) << 1;
        let (lines, first_group, later_groups) = (Vec::new(), [0; LINES_PER_GROUP], Vec::new());
        let mut rules = Self { rows, columns, line, lines, first_group, later_groups, every_cell };
        for direction in DIRECTIONS {
            for first in 0..rows * columns {
                rules.lines.extend(rules.line_from(first, direction));
            }
        }
        for lines in rules.lines.chunks(LINES_PER_GROUP) {
            // Repeating a line fills the last group, and changes no answer.
            rules.later_groups.push(std::array::from_fn(|index| lines[index % lines.len()]));
        }
        rules.first_group = rules.later_groups.remove(0);
        rules
    }

    /// The line that begins at the cell with this index, unless it would leave the board.
    fn line_from(&self, first: u32, (down, right): (i32, i32)) -> Option<u32> {
        let mut cells = 0;
        for step in 0..self.line as i32 {
            let row = (first / self.columns).checked_add_signed(step * down)?;
            let column = (first % self.columns).checked_add_signed(step * right)?;
            if row >= self.rows || column >= self.columns {
                return None;
            }
            cells |= 1 << (row * self.columns + column + 1);
        }
        Some(cells)
    }

    /// How many rows the board has.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// How many columns it has.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// How many cells it has.
    #[inline]
    pub fn cells(&self) -> u32 {
        self.rows * self.columns
    }

    /// How many marks in a line win.
    pub fn line(&self) -> u32 {
        self.line
    }

    #[inline]
    pub(crate) fn lines(&self) -> &[u32] {
        &self.lines
    }

    #[inline]
    pub(crate) fn free_cells(&self, marks: Marks) -> u32 {
        self.every_cell & !marks.taken()
    }

    /// Whether these cells fill a line. A whole group is tested with no branch.
    #[inline(always)]
    fn has_line(&self, cells: u32) -> bool {
        let has_filled_line = |group: &[u32; LINES_PER_GROUP]| {
            let mut filled = 0;
            for line in group {
                filled |= u32::from(line & !cells == 0).wrapping_neg();
            }
            filled != 0
        };
        if has_filled_line(&self.first_group) {
            return true;
        }
        !self.later_groups.is_empty() && self.later_groups.iter().any(has_filled_line)
    }

    /// The lines that these cells fill.
    #[inline]
    pub(crate) fn filled_lines(&self, cells: u32) -> impl Iterator<Item = u32> {
        self.lines.iter().copied().filter(move |&line| cells & line == line)
    }
}

impl Default for BoardRules {
    fn default() -> Self {
        Self::unchecked(3, 3, 3)
    }
}

impl Rules for BoardRules {
    type State = Marks;

    const IS_OURS: bool = true;

    #[inline]
    fn code(&self, marks: Marks) -> u64 {
        u64::from(marks.of(Mark::X) >> 1) | u64::from(marks.of(Mark::O) >> 1) << self.cells()
    }

    #[inline(always)]
    fn ended(&self, marks: Marks) -> Option<Value> {
        if self.has_line(marks.of_last_mover()) {
            Some(Value::Loss)
        } else if self.free_cells(marks) == 0 {
            Some(Value::Draw)
        } else {
            None
        }
    }

    #[inline(always)]
    fn legal(&self, marks: Marks) -> Moves {
        Moves::mask(self.free_cells(marks).into())
    }

    #[inline(always)]
    fn play_unchecked(&self, marks: Marks, cell: Move) -> Marks {
        marks.after(cell)
    }

    fn size_from(&self, start: Marks) -> Option<u64> {
        Some(size_with_free_cells(self.free_cells(start).count_ones()))
    }

    fn write(&self, marks: Marks, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell| match marks.mark(cell) {
            Some(Mark::X) => 'X',
            Some(Mark::O) => 'O',
            None => '.',
        };
        f.pad(&String::from_iter((1..=self.cells()).map(symbol)))
    }

    fn ranking_from(
        start: VariantPosition<Self>,
    ) -> Option<Box<dyn Ranking<VariantPosition<Self>>>> {
        Some(Box::new(BoardRanking::new(start)?))
    }

    fn side_by_side(&self, start: Marks, habits: [Habit; 2]) -> Option<Box<dyn SideBySide>> {
        Some(Box::new(BoardLanes::new(self, start, habits)?))
    }
}

/// The boards and moves that could follow one with so many free cells, if no line ended the game.
pub(super) fn size_with_free_cells(free: u32) -> u64 {
    let (mut size, mut boards) = (0, 1);
    for ply in 0..=u64::from(free) {
        let moves = u64::from(free) - ply;
        size += boards * (1 + moves);
        // Any of the mover's marks on the next board could have been the last one made.
        boards = boards * moves / (ply / 2 + 1);
    }
    size
}

impl crate::core::game::Decode for BoardRules {
    #[inline]
    fn state(&self, code: u64) -> Marks {
        let x = (code as u32) << 1 & self.every_cell;
        let o = ((code >> self.cells()) as u32) << 1;
        let to_move = if code.count_ones().is_multiple_of(2) { Mark::X } else { Mark::O };
        Marks::new(x, o, to_move)
    }
}

/// `board=3x4 line=3`.
impl fmt::Display for BoardRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "board={}x{} line={}", self.rows, self.columns, self.line)
    }
}
