//! The rows of all the combinations of a sweep, as one table.

use crate::core::text::clipped;
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, paragraph};
use crate::view::sheet::Sheet;

/// A longer cell is cut short.
const WIDEST_CELL: usize = 120;

pub(crate) fn table(sheet: &Sheet) -> String {
    if sheet.rows.is_empty() {
        return "No combination gives a row.\n".to_owned();
    }
    let columns = sheet.shown_columns();
    let mut grid = Grid::new(columns.iter().map(|&(index, heading)| {
        if sheet.is_numeric(index) { right(heading) } else { left(heading) }
    }));
    for row in &sheet.rows {
        grid.row(columns.iter().map(|&(index, _)| clipped(&sheet.cell(row, index), WIDEST_CELL)));
    }
    let mut text = format!("{}{grid}", paragraph(&bold(&sheet.common())));
    if sheet.is_sampled() {
        text +=
            &paragraph("These rest on samples of a player's answers, so their decimals are noise.");
    }
    text
}
