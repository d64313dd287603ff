//! A board with a few words or a figure in each free cell.

use crate::core::game::Move;
use crate::kits::BoardPicture;
use crate::text::join;

/// The columns that a board may fill, its indent included.
const WIDEST: usize = 79;

/// Draws each move's label in its cell, or gives `None` if the board would be too wide.
pub(super) fn draw_free_cells(board: &BoardPicture, labels: &[(Move, String)]) -> Option<String> {
    let mut cells = Vec::new();
    for cell in &board.cells {
        match labels.iter().find(|(chosen, _)| chosen.number() == cell.number) {
            Some((_, label)) => cells.push(label.clone()),
            None => cells.push(cell.symbol()),
        }
    }
    let width = cells.iter().map(|cell| cell.chars().count()).max()?;
    let rule = format!("  {}\n", vec!["-".repeat(width + 2); board.columns].join("+"));
    if rule.trim_end().len() > WIDEST {
        return None;
    }

    let mut lines = Vec::new();
    for row in cells.chunks(board.columns) {
        let line = join(row.iter().map(|cell| format!(" {cell:^width$} ")), "|");
        lines.push(format!("  {}\n", line.trim_end()));
    }
    Some(lines.join(&rule))
}
