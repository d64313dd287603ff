//! What the names in a header say about the columns.

use std::ops::Range;

use super::names::{Names, NumberKind};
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

#[derive(Clone, Copy)]
pub(super) struct NumberColumn {
    pub index: usize,
    /// `None` if its name does not say.
    pub kind: Option<NumberKind>,
}

#[derive(Clone)]
pub(super) enum Layout {
    /// A row for each position and move.
    Long,
    /// A row for each position. These columns hold the numbers of these moves.
    Wide(Vec<(usize, String)>),
    /// The same with no header.
    List,
    /// One cell holds all that is kept for a position: a move, a list or a dict.
    Nested,
}

#[derive(Clone)]
pub(super) struct Columns {
    /// In lower case, and without the empty ones at the end.
    pub names: Vec<String>,
    /// One column, or one for each cell or pile.
    pub position: Range<usize>,
    pub layout: Layout,
    /// The column of the move, or else the first that has numbers.
    pub chosen: usize,
    /// Where a move is a pair in two columns, the second.
    pub second_half: Option<usize>,
    pub number: Option<NumberColumn>,
    /// Whether the names are `position` and `move`, as the program writes them.
    pub is_own_header: bool,
    /// How many unnamed columns come first. pandas writes its index there.
    index_columns: usize,
}

impl Columns {
    pub fn new(names: Vec<String>, position: Range<usize>, layout: Layout, chosen: usize) -> Self {
        let index_columns = names.iter().take_while(|name| is_unnamed(name)).count();
        Self {
            names,
            position,
            layout,
            chosen,
            second_half: None,
            number: None,
            is_own_header: false,
            index_columns,
        }
    }

    /// `None` if the names lack `position` or `move`.
    pub fn from_own_names(names: Vec<String>, line: usize) -> Result<Option<Self>, Remark> {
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
            "value" | "q" => NumberColumn { index, kind: Some(NumberKind::Value) },
            _ => NumberColumn { index, kind: Some(NumberKind::Weight) },
        });
        let columns = Self::new(names, positions[0]..positions[0] + 1, Layout::Long, moves[0]);
        Ok(Some(Self { number, is_own_header: true, ..columns }))
    }

    /// These columns with one such as `q_value` as their numbers, if they have none but that.
    pub fn with_learners_numbers(&self) -> Option<Self> {
        if !self.is_own_header || self.number.is_some() {
            return None;
        }
        let (index, kind) = Names::new(self.names.iter().map(String::as_str)).find_numbers()?;
        Some(Self { number: Some(NumberColumn { index, kind: Some(kind) }), ..self.clone() })
    }

    pub fn is_ignored(&self, column: usize) -> bool {
        let is_number_column = self.number.is_some_and(|number| number.index == column);
        let is_move_column = column == self.chosen || Some(column) == self.second_half;
        matches!(self.layout, Layout::Long)
            && !self.position.contains(&column)
            && !is_move_column
            && !is_number_column
    }

    pub fn is_index_name(name: &str) -> bool {
        is_unnamed(name) || name == "index" || name == "id"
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
