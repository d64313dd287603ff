//! A study's result on its way to Python.

use std::path::PathBuf;

use dashu_int::UBig;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList};

use super::failure::Trouble;
use super::request::{Texts, given};
use crate::cli::output::{CSV_DIALECT, FORMAT, Format, Output};
use crate::core::monitor::Monitor;
use crate::players::PlayerError;
use crate::study::audit::Mistakes;
use crate::study::{Failure, Finding, Rows, Setup, Sweep};
use crate::view::{ColumnName, Field, Whole};

/// It keeps the whole result, for its chart and for saving it.
#[pyclass(frozen, module = "nimtris._native", name = "Result")]
pub(super) struct Answered {
    whole: Whole,
    #[pyo3(get)]
    pub notes: Vec<String>,
}

impl Answered {
    pub fn new(sweep: &Sweep, monitor: &dyn Monitor) -> Result<Self, Failure> {
        let is_alone = sweep.arguments.varied.is_empty();
        let whole = Whole::of_sweep(sweep, monitor, usize::MAX, &mut |request, monitor| {
            let rows = request.answer(monitor)?;
            if is_alone
                && let Rows::Findings(findings) | Rows::WrongMoves(Mistakes { findings, .. }) =
                    &rows
            {
                raise_if_alone(&request.setup, findings)?;
            }
            Ok(rows)
        })?;
        Ok(Self { whole, notes: Vec::new() })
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

#[pymethods]
impl Answered {
    /// What the command would show to a person.
    fn text(&self) -> String {
        anstream::adapter::strip_str(&self.whole.text).to_string()
    }

    /// The chart, if there is anything to draw.
    fn svg(&self) -> PyResult<Option<String>> {
        Ok(self.whole.svg()?)
    }

    /// `flags` may have the format and the dialect of CSV.
    fn save(&self, py: Python<'_>, path: PathBuf, flags: Texts) -> PyResult<()> {
        let output =
            Output::new(&given(&[FORMAT, CSV_DIALECT], &flags), Some(&path), Format::Table);
        output.and_then(|output| output.write_whole(&self.whole)).map_err(|failure| match failure {
            Failure::Usage(why) => Trouble::Input(why).into_exception(py),
            other => pyo3::exceptions::PyOSError::new_err(other.to_string()),
        })
    }

    /// A dict for each row.
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let fraction_type = py.import("fractions")?.getattr("Fraction")?;
        let mut header = Vec::new();
        for ColumnName { name, is_fraction } in self.whole.sheet.header.clone() {
            header.push((name.into_pyobject(py)?, is_fraction));
        }
        let rows = PyList::empty(py);
        for fields in self.whole.sheet.rows.iter().cloned() {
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
                    Field::Whole(digits) | Field::Large(digits) => {
                        row.set_item(name, integer(py, &digits)?)?
                    }
                    Field::Rate(rate) => row.set_item(name, rate)?,
                    Field::Flag(flag) => row.set_item(name, flag)?,
                }
            }
            rows.append(row)?;
        }
        Ok(rows)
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
