//! A study's result on its way to Python.

use dashu_int::UBig;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList};

use super::position::grid_of;
use crate::core::any_game::AnyGame;
use crate::core::game::{Record, Turn};
use crate::kits::Kit;
use crate::players::PlayerError;
use crate::study::{Failure, Finding, Rows, Setup};
use crate::text::grouped;
use crate::view::text::caption;
use crate::view::{ColumnName, Field, Page, Pages};

/// The text of a long list shows only this many of its rows.
const ROWS_SHOWN: usize = 60;

#[derive(Default)]
pub(super) struct Answered {
    header: Vec<ColumnName>,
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

impl Answered {
    pub fn new(setup: &Setup, rows: Rows) -> Result<Self, Failure> {
        let mut answered = Self::default();
        if let Rows::Findings(findings) | Rows::WrongMoves(findings) = &rows {
            raise_if_alone(setup, findings)?;
        }
        if let Rows::Findings(findings) = &rows {
            answered.games =
                findings.iter().map(|finding| pictures(setup.kit(), finding)).collect();
        }

        let mut rows_shown = None;
        let show = &mut |page: Page| {
            answered.fields.extend(page.rows);
            if rows_shown.is_none() {
                rows_shown = Some(answered.fields.len());
                answered.header = page.header.to_vec();
                answered.text = anstream::adapter::strip_str(&(page.text)()).to_string();
            }
            Ok(())
        };
        Pages { size: ROWS_SHOWN, show }.of_rows(setup, rows)?;

        let others = answered.fields.len() - rows_shown.unwrap_or(0);
        if others > 0 {
            answered.text += &format!("and {} more\n", grouped(others as u64));
        }
        Ok(answered)
    }

    pub fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }
}

/// Among several players, a broken one gets a `failed` row and does not stop the others. So does a
/// console that broke down in play, since its rows have more to tell.
fn raise_if_alone(setup: &Setup, findings: &[Finding]) -> Result<(), PlayerError> {
    let was_played = findings.iter().filter_map(Finding::played).any(|played| played.games > 0);
    match Finding::first_error(findings) {
        Some(error) if setup.players.len() == 1 && !was_played => Err(error.clone()),
        _ => Ok(()),
    }
}

/// The moves of its losing game, if it has one.
fn pictures(kit: &dyn Kit, finding: &Finding) -> Vec<MovePicture> {
    let picture = |turn: Turn<AnyGame>| {
        let after = turn.position.play(turn.chosen);
        let fault = match after {
            None => Some("illegal"),
            Some(_) if finding.mistake_ply == Some(turn.ply) => Some("mistake"),
            Some(_) => None,
        };
        MovePicture {
            ply: turn.ply,
            caption: caption(kit, &turn),
            grid: kit.board(after.unwrap_or(turn.position)).as_ref().map(grid_of),
            cell: turn.chosen.as_offered(),
            fault,
        }
    };
    finding.losing_game().into_iter().flat_map(Record::turns).map(picture).collect()
}

/// A dict of `rows`, `text`, `notes` and `games`.
impl<'py> IntoPyObject<'py> for Answered {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let fraction_type = py.import("fractions")?.getattr("Fraction")?;
        let mut header = Vec::new();
        for ColumnName { name, is_fraction } in self.header {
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
