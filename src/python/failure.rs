//! Why a study gave no rows, and the exception that says so.

use pyo3::prelude::*;

use super::position::PyPosition;
use crate::players::PlayerError;
use crate::study::Failure;

pub(super) enum Trouble {
    /// A rule, an option, a name or a table is wrong.
    Input(String),
    /// A bot or a function broke down, or broke the rules.
    Strategy { message: String, label: String, position: Option<Box<PyPosition>> },
    /// `replay` found no such game.
    NotFound(String),
    /// The caller has stopped waiting, and has an exception of its own to raise.
    Cancelled,
}

impl Trouble {
    /// `fault` continues a sentence that begins with the function's label.
    pub fn of_callable(label: &str, position: PyPosition, fault: &str) -> Self {
        let message = format!("in position {}, '{label}' {fault}", position.0);
        Self::Strategy { message, label: label.to_owned(), position: Some(Box::new(position)) }
    }

    pub fn into_exception(self, py: Python<'_>) -> PyErr {
        match self.exception_object(py) {
            Ok(exception) => PyErr::from_value(exception),
            Err(error) => error,
        }
    }

    fn exception_object(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let errors = py.import("nimtris._errors")?;
        match self {
            Self::Input(message) => errors.call_method1("InputError", (message,)),
            Self::Strategy { message, label, position } => {
                let position = position.map(|position| *position);
                errors.call_method1("StrategyError", (message, label, position))
            }
            Self::NotFound(message) => errors.call_method1("GameNotFoundError", (message,)),
            Self::Cancelled => errors.call_method1("Error", ("the study was cancelled",)),
        }
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Player(PlayerError::Bot { label, message, .. }) => {
                Self::Strategy { message, label, position: None }
            }
            Failure::NotFound(message) => Self::NotFound(message),
            other => Self::Input(other.to_string()),
        }
    }
}
