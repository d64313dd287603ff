//! Cells in aligned columns.

use std::fmt;

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, presets};

use super::layout::WIDTH;

/// A table without borders. Text wraps to fit the screen; figures stay whole if they can.
pub(crate) struct Grid(Table);

/// A column's name, and the side that its cells keep to.
pub(crate) struct Heading {
    name: String,
    alignment: CellAlignment,
}

/// A column of words.
pub(crate) fn left(name: &str) -> Heading {
    Heading { name: name.to_owned(), alignment: CellAlignment::Left }
}

/// A column of figures.
pub(crate) fn right(name: &str) -> Heading {
    Heading { name: name.to_owned(), alignment: CellAlignment::Right }
}

impl Grid {
    pub fn new(headings: impl IntoIterator<Item = Heading>) -> Self {
        let headings: Vec<Heading> = headings.into_iter().collect();
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
        table.set_width(WIDTH as u16);
        table.set_header(headings.iter().map(|heading| &heading.name));
        for (column, heading) in table.column_iter_mut().zip(&headings) {
            column.set_padding((2, 0));
            column.set_cell_alignment(heading.alignment);
        }
        Self(table)
    }

    /// Keeps every other column's cells whole. They must be short enough to leave the last room.
    pub fn wrap_last_column_only(&mut self) {
        let others = self.0.column_count().saturating_sub(1);
        self.0.set_constraints(vec![ColumnConstraint::ContentWidth; others]);
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.0.add_row(cells);
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.trim_fmt())
    }
}
