//! Recognises a table that keeps one board for all its rotations and mirror images.

use rustc_hash::FxHashSet;

use crate::core::any_game::Position;
use crate::core::game::Move;
use crate::core::games::{BoardRules, Marks};

/// Fewer boards may lack their mirror images by chance.
const FEWEST_BOARDS: usize = 100;

/// Whether no board is listed together with a mirror image that differs from it.
pub(super) fn are_left_out(rules: &BoardRules, listed: &[Position]) -> bool {
    let (rows, columns) = (rules.rows(), rules.columns());
    let boards: FxHashSet<Marks> = listed.iter().map(|board| board.state::<BoardRules>()).collect();
    let has_image = |marks: Marks, mirror: &dyn Fn(u32, u32) -> (u32, u32)| {
        let mut image = Marks::EMPTY;
        for index in 0..rules.cells() {
            let (row, column) = mirror(index / columns, index % columns);
            if let Some(mark) = marks.mark(index + 1) {
                image = image.with(mark, Move::new(row * columns + column + 1));
            }
        }
        image != marks && boards.contains(&image)
    };
    let has_any_image = |&marks: &Marks| {
        has_image(marks, &|row, column| (row, columns - 1 - column))
            || has_image(marks, &|row, column| (rows - 1 - row, column))
            || rows == columns && has_image(marks, &|row, column| (column, row))
            || rows == columns
                && has_image(marks, &|row, column| (rows - 1 - column, rows - 1 - row))
    };
    boards.len() >= FEWEST_BOARDS && !boards.iter().any(has_any_image)
}
