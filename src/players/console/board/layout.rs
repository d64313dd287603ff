//! Where the nine cells stand in a drawing of the board.

use std::collections::BTreeSet;

/// The most lines from one row to the next, in a board with tall cells.
const MOST_LINES_PER_ROW: usize = 6;
/// The most parts of a line before its first cell, such as a label and a border.
const MOST_LEADING_PARTS: usize = 6;
/// A longer part is a cell with some text beside it.
const WIDEST_CELL: usize = 5;

/// A board as it was drawn: bit `n` stands for the cell `n + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Drawn {
    pub crosses: u16,
    pub noughts: u16,
    /// Whether its cells hold nine different things, as those of a key to the board do.
    pub is_key: bool,
}

/// It applies to lines that `Symbols::plain_lines` gave.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Layout {
    /// What parts a row. With none, every symbol is a part.
    separator: Option<char>,
    /// How many parts each of the three rows has.
    parts: [usize; 3],
    /// Which parts of a row are its cells.
    cells: [usize; 3],
    /// The lines between the first row and the second, and between the second and the third.
    rules: [Vec<String>; 2],
    /// The line under the board, where that could itself pass for a row.
    below: Option<String>,
}

impl Layout {
    /// Every layout under which these lines show a board with a mark.
    pub fn all_in(lines: &[String]) -> BTreeSet<Self> {
        let mut layouts = BTreeSet::new();
        for height in 1..=MOST_LINES_PER_ROW {
            for (top, window) in lines.windows(2 * height + 1).enumerate() {
                let rows = [&window[0], &window[height], &window[2 * height]];
                let rules = [window[1..height].to_vec(), window[height + 1..2 * height].to_vec()];
                for separator in separators(rows) {
                    let parts = rows.map(|row| split(row, separator).len());
                    if parts.iter().any(|&count| count.abs_diff(parts[0]) > 1) {
                        continue;
                    }
                    for cells in cell_places(parts) {
                        let rules = rules.clone();
                        let layout = Self { separator, parts, cells, rules, below: None };
                        if layout.board_at(window).is_some_and(|board| board.marks() > 0) {
                            let below = lines.get(top + window.len()).cloned();
                            layouts.insert(Self { below, ..layout.clone() });
                            layouts.insert(layout);
                        }
                    }
                }
            }
        }
        layouts
    }

    pub fn needs_line_below(&self) -> bool {
        self.below.is_some()
    }

    /// The boards in these lines, the latest first.
    pub fn boards_in(&self, lines: &[String]) -> Vec<Drawn> {
        let height = 3 + self.rules[0].len() + self.rules[1].len();
        let mut boards = Vec::new();
        // From the bottom, since a line of labels over a board can look like a row.
        let mut end = lines.len();
        while end >= height {
            match self.board_at(&lines[end - height..]) {
                Some(board) => {
                    boards.push(board);
                    end -= height;
                }
                None => end -= 1,
            }
        }
        boards
    }

    /// The board that begins in the first of these lines, if one does.
    fn board_at(&self, lines: &[String]) -> Option<Drawn> {
        let mut lines = lines.iter();
        let mut cells = Vec::new();
        for row in 0..3 {
            let parts = split(lines.next()?, self.separator);
            if parts.len() != self.parts[row] {
                return None;
            }
            cells.extend(self.cells.map(|place| parts[place]));
            for rule in self.rules.get(row).into_iter().flatten() {
                if lines.next() != Some(rule) {
                    return None;
                }
            }
        }
        if self.below.is_some() && lines.next() != self.below.as_ref() {
            return None;
        }
        let is_key = BTreeSet::from_iter(&cells).len() == 9;
        Some(Drawn { crosses: cells_with('X', &cells), noughts: cells_with('O', &cells), is_key })
    }
}

impl Drawn {
    pub fn marks(self) -> u32 {
        (self.crosses | self.noughts).count_ones()
    }
}

fn cells_with(mark: char, cells: &[&str]) -> u16 {
    let mut bits = 0;
    for (index, cell) in cells.iter().enumerate() {
        // A label may stand before the mark, so the last one counts.
        let shown = if cell.chars().count() <= WIDEST_CELL {
            cell.chars().rfind(|symbol| matches!(symbol, 'X' | 'O'))
        } else {
            cell.chars().next()
        };
        if shown == Some(mark) {
            bits |= 1 << index;
        }
    }
    bits
}

fn split(row: &str, separator: Option<char>) -> Vec<&str> {
    match separator {
        Some(separator) => row.split(separator).collect(),
        // NumPy's first and last rows have a bracket more than the other.
        None => row.matches(|symbol| !matches!(symbol, '[' | ']')).collect(),
    }
}

/// No separator, and each sign that every row has twice.
fn separators(rows: [&String; 3]) -> BTreeSet<Option<char>> {
    let can_separate = |&sign: &char| {
        (!sign.is_alphanumeric() || sign == 'I' || sign == 'l')
            && rows.iter().all(|row| row.matches(sign).count() >= 2)
    };
    rows[0].chars().filter(can_separate).map(Some).chain([None]).collect()
}

/// The ways to pick three evenly spaced parts of every row.
fn cell_places(parts: [usize; 3]) -> Vec<[usize; 3]> {
    let mut places = Vec::new();
    for step in 1..=WIDEST_CELL {
        for first in 0..=MOST_LEADING_PARTS {
            if parts.iter().all(|&count| first + 2 * step < count) {
                places.push([first, first + step, first + 2 * step]);
            }
        }
    }
    places
}
