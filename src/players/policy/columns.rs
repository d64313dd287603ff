//! What the names in a header say about the columns.

use super::remark::Remark;
use crate::text::quoted;

/// Names that announce free text, in English and Italian.
const NOTE_NAMES: [&str; 14] = [
    "note",
    "notes",
    "comment",
    "comments",
    "remark",
    "remarks",
    "reason",
    "why",
    "description",
    "explanation",
    "nota",
    "commento",
    "commenti",
    "motivo",
];

/// What the number beside a move means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NumberKind {
    /// The move is chosen in proportion to the number.
    Weight,
    /// The move with the highest number is chosen, as in a Q-table.
    Value,
}

#[derive(Clone, Copy)]
pub(super) struct NumberColumn {
    pub index: usize,
    pub kind: NumberKind,
}

pub(super) struct Columns {
    /// In lower case, and without the empty ones at the end.
    pub names: Vec<String>,
    pub position: usize,
    /// The column `move`.
    pub chosen: usize,
    pub number: Option<NumberColumn>,
    /// How many unnamed columns come first. pandas writes its index there.
    index_columns: usize,
}

impl Columns {
    /// `None` if the names are not a header: they lack `position` or `move`.
    pub fn from_names(names: Vec<String>, line: usize) -> Result<Option<Self>, Remark> {
        let positions = columns_named(&names, &["position"]);
        let moves = columns_named(&names, &["move"]);
        let numbers = columns_named(&names, &["weight", "probability", "value", "q"]);
        if positions.is_empty() || moves.is_empty() {
            return Ok(None);
        }
        for found in [&positions, &moves, &numbers] {
            if let [first, second, ..] = found[..] {
                let (first, second) = (&names[first], &names[second]);
                let text = format!("there is both a '{first}' and a '{second}' column; keep one");
                return Err(Remark::on_line(line, text));
            }
        }
        let number = numbers.first().map(|&index| match names[index].as_str() {
            "value" | "q" => NumberColumn { index, kind: NumberKind::Value },
            _ => NumberColumn { index, kind: NumberKind::Weight },
        });
        let index_columns = names.iter().take_while(|name| is_unnamed(name)).count();
        Ok(Some(Self { names, position: positions[0], chosen: moves[0], number, index_columns }))
    }

    pub fn is_q_table(&self) -> bool {
        self.number.is_some_and(|number| number.kind == NumberKind::Value)
    }

    pub fn is_ignored(&self, column: usize) -> bool {
        let is_number_column = self.number.is_some_and(|number| number.index == column);
        column != self.position && column != self.chosen && !is_number_column
    }

    pub fn is_index(&self, column: usize) -> bool {
        column < self.index_columns
    }

    pub fn is_for_notes(&self, column: usize) -> bool {
        NOTE_NAMES.contains(&self.names[column].as_str())
    }

    pub fn is_unnamed(&self, column: usize) -> bool {
        is_unnamed(&self.names[column])
    }

    /// A column as messages call it: `column 'score'`, or `column 4` if its name is empty.
    pub fn label(&self, column: usize) -> String {
        match self.names[column].as_str() {
            "" => format!("column {}", column + 1),
            name => format!("column {}", quoted(name)),
        }
    }
}

fn columns_named(names: &[String], wanted: &[&str]) -> Vec<usize> {
    (0..names.len()).filter(|&column| wanted.contains(&names[column].as_str())).collect()
}

/// pandas fills an empty name in as `Unnamed: 0`.
fn is_unnamed(name: &str) -> bool {
    name.is_empty() || name.starts_with("unnamed: ")
}
