//! The tactics of a board: cells that win at once, and cells that make two such threats.
//!
//! In a set of cells, bit `n` stands for cell `n`.

use super::board_rules::BoardRules;
use super::marks::{Mark, Marks};
use crate::core::game::{Move, Rules};

impl BoardRules {
    /// The free cells that would give `mark` a line.
    pub(crate) fn winning_cells(&self, marks: Marks, mark: Mark) -> u32 {
        let mut cells = 0;
        for line in self.lines() {
            let lacking = line & !marks.of(mark);
            if lacking.is_power_of_two() {
                cells |= lacking;
            }
        }
        cells & self.free_cells(marks)
    }

    /// The free cells after which two different cells would win for `mark`.
    pub(crate) fn fork_cells(&self, marks: Marks, mark: Mark) -> u32 {
        self.free_cells_where(marks, |cell| {
            self.winning_cells(marks.with(mark, cell), mark).count_ones() >= 2
        })
    }

    pub(super) fn free_cells_where(&self, marks: Marks, test: impl Fn(Move) -> bool) -> u32 {
        let mut cells = 0;
        for cell in self.legal(marks).iter() {
            if test(cell) {
                cells |= 1 << cell.number();
            }
        }
        cells
    }
}
