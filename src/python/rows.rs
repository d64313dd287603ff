//! A study's result on its way to Python.

use dashu_int::UBig;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList};

use super::position::grid_of;
use crate::core::game::{Game, Record, Turn};
use crate::kits::Kit;
use crate::text::grouped;
use crate::view::{Columns, Field};

/// The text of a long list shows only this many of its rows.
const ROWS_SHOWN: usize = 60;

pub(super) struct Rows {
    /// Each field's name, and whether it holds a fraction.
    header: Vec<(String, bool)>,
    fields: Vec<Vec<Field>>,
    /// What the command would show to a person.
    text: String,
    notes: Vec<String>,
    /// A game for each row, or none at all.
    games: Vec<Vec<MovePicture>>,
}

/// One move of a game that a notebook draws.
#[derive(IntoPyObject)]
pub(super) struct MovePicture {
    ply: usize,
    caption: String,
    /// The board after the move, in a game that has one.
    grid: Option<Vec<Vec<String>>>,
    /// The move's number, which on a board is its cell.
    cell: i64,
    /// `mistake` or `illegal`.
    fault: Option<&'static str>,
}

impl Rows {
    /// `text` is one of the command's views.
    pub fn new<Row>(columns: &Columns<Row>, rows: &[Row], text: &str) -> Self {
        let header = columns.header().iter();
        Self {
            header: header.map(|column| (column.name.clone(), column.is_fraction)).collect(),
            fields: rows.iter().map(|row| columns.fields(row)).collect(),
            text: anstream::adapter::strip_str(text).to_string(),
            notes: Vec::new(),
            games: Vec::new(),
        }
    }

    /// For a list that may be long, of which `view` gets only the beginning.
    pub fn listed<Row>(
        columns: &Columns<Row>,
        rows: &[Row],
        view: impl FnOnce(&[Row]) -> String,
    ) -> Self {
        let (shown, others) = rows.split_at(rows.len().min(ROWS_SHOWN));
        let mut text = view(shown);
        if !others.is_empty() {
            text += &format!("and {} more\n", grouped(others.len() as u64));
        }
        Self::new(columns, rows, &text)
    }

    pub fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    pub fn with_games(self, games: Vec<Vec<MovePicture>>) -> Self {
        Self { games, ..self }
    }
}

/// `mistake` is a ply to point at.
pub(super) fn pictures<G: Game>(
    kit: &dyn Kit<G>,
    game: &Record<G>,
    mistake: Option<usize>,
) -> Vec<MovePicture> {
    let picture = |turn: Turn<G>| {
        let after = G::play(turn.position, turn.chosen);
        let fault = match after {
            None => Some("illegal"),
            Some(_) if mistake == Some(turn.ply) => Some("mistake"),
            Some(_) => None,
        };
        MovePicture {
            ply: turn.ply,
            caption: kit.caption(&turn),
            grid: kit.board(after.unwrap_or(turn.position)).as_ref().map(grid_of),
            cell: turn.chosen.as_offered(),
            fault,
        }
    };
    game.turns().map(picture).collect()
}

/// A dict of `rows`, `text`, `notes` and `games`.
impl<'py> IntoPyObject<'py> for Rows {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let fraction_type = py.import("fractions")?.getattr("Fraction")?;
        let mut header = Vec::new();
        for (name, is_fraction) in self.header {
            header.push((name.into_pyobject(py)?, is_fraction));
        }
        let rows = PyList::empty(py);
        for fields in self.fields {
            py.check_signals()?;
            let row = PyDict::new(py);
            for ((name, is_fraction), field) in header.iter().zip(fields) {
                match field {
                    Field::Text(text) if *is_fraction => {
                        let (numerator, denominator) = text.split_once('/').unwrap_or((&text, "1"));
                        let parts = (integer(py, numerator)?, integer(py, denominator)?);
                        row.set_item(name, fraction_type.call1(parts)?)?;
                    }
                    Field::Empty => row.set_item(name, py.None())?,
                    Field::Text(text) => row.set_item(name, text)?,
                    Field::Whole(digits) => row.set_item(name, integer(py, &digits)?)?,
                    Field::Rate(rate) => row.set_item(name, rate)?,
                    Field::Flag(flag) => row.set_item(name, flag)?,
                }
            }
            rows.append(row)?;
        }
        let result = PyDict::new(py);
        result.set_item("rows", rows)?;
        result.set_item("text", self.text)?;
        result.set_item("notes", self.notes)?;
        result.set_item("games", self.games)?;
        Ok(result)
    }
}

fn integer<'py>(py: Python<'py>, digits: &str) -> PyResult<Bound<'py, PyAny>> {
    if let Ok(small) = digits.parse::<i64>() {
        return small.into_bound_py_any(py);
    }
    // Python refuses to read over 4,300 decimal digits, but takes any number in hexadecimal.
    let large: UBig = digits.parse().expect("a number past 64 bits is never negative");
    py.get_type::<PyInt>().call1((format!("{large:x}"), 16))
}
