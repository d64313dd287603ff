//! What a function returned, copied out of Python's objects.

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyMapping, PyString, PyTuple};

use crate::text::{clipped, safe};

/// A longer answer is taken for an endless one. No position has so many legal moves.
const MOST_MOVES: usize = 10_000_000;

/// One move, as it was written.
#[derive(PartialEq, Eq)]
pub(super) enum WrittenMove {
    Number(i64),
    Text(String),
    /// A row and a column, or a pile and an amount.
    Pair(i64, i64),
}

pub(super) enum Answer {
    One(WrittenMove),
    List(Vec<WrittenMove>),
    /// Each weight is the text of a number, such as `3`, `0.25` or `1/3`.
    Weighted(Vec<(WrittenMove, String)>),
    /// None of those. The text continues a sentence that begins with the function's label.
    Unreadable(String),
}

impl Answer {
    /// An exception can only come from the user's own code, such as a generator.
    pub fn read(returned: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Some(written) = read_move(returned)? {
            return Ok(Self::One(written));
        }
        // Python's `/` gives a float. In a list, floats are more likely chances than moves.
        if let Ok(float) = returned.cast::<PyFloat>()
            && float.value().fract() == 0.0
        {
            return Ok(Self::One(WrittenMove::Number(float.value() as i64)));
        }
        if returned.is_instance_of::<PyTuple>() {
            let advice = "a tuple must be a pair of whole numbers, so put several moves in a list";
            return Ok(unreadable(returned, advice));
        }
        if let Ok(mapping) = returned.cast::<PyMapping>() {
            return read_weights(mapping);
        }
        read_list(returned)
    }
}

fn read_list(returned: &Bound<'_, PyAny>) -> PyResult<Answer> {
    let items = match returned.try_iter() {
        Ok(items) if !returned.is_instance_of::<PyBytes>() => items,
        _ => {
            let advice = "return a move, a list of moves, or a dict of moves and weights";
            return Ok(unreadable(returned, advice));
        }
    };
    let mut moves = Vec::new();
    for item in items {
        let Some(written) = read_move(&item?)? else {
            let advice = "a list holds only moves: a pair is a tuple, and chances go in a dict of \
                          moves and weights";
            return Ok(unreadable(returned, advice));
        };
        if moves.len() == MOST_MOVES {
            return Ok(unreadable(returned, "it has too many moves, and may never end"));
        }
        moves.push(written);
    }
    Ok(Answer::List(moves))
}

fn read_weights(mapping: &Bound<'_, PyMapping>) -> PyResult<Answer> {
    let mut weights = Vec::new();
    for item in mapping.items()? {
        let (key, weight): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item.extract()?;
        let Some(written) = read_move(&key)? else {
            return Ok(unreadable(mapping, "the keys of a dict must be moves"));
        };
        let Some(weight) = weight_as_text(&weight)? else {
            return Ok(unreadable(mapping, "the values of a dict must be numbers"));
        };
        weights.push((written, weight));
    }
    Ok(Answer::Weighted(weights))
}

/// A float counts as the decimal that it prints as, so that 0.1 is a tenth, as in a table.
fn weight_as_text(weight: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    if weight.is_instance_of::<PyString>() {
        return Ok(None);
    }
    if !weight.is_instance_of::<PyFloat>() {
        // Integers and fractions of any size print exactly.
        let text = weight.str()?.to_string();
        if text.starts_with(|symbol: char| symbol.is_ascii_digit()) {
            return Ok(Some(text));
        }
    }
    Ok(weight.extract::<f64>().ok().map(|float| format!("{float:e}")))
}

fn read_move(value: &Bound<'_, PyAny>) -> PyResult<Option<WrittenMove>> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(Some(WrittenMove::Text(text.to_string())));
    }
    if let Ok(tuple) = value.cast::<PyTuple>() {
        if tuple.len() == 2
            && let Some(first) = read_whole(&tuple.get_item(0)?)?
            && let Some(second) = read_whole(&tuple.get_item(1)?)?
        {
            return Ok(Some(WrittenMove::Pair(first, second)));
        }
        return Ok(None);
    }
    Ok(read_whole(value)?.map(WrittenMove::Number))
}

/// Python's integers and NumPy's, but not `True` or `False`.
fn read_whole(value: &Bound<'_, PyAny>) -> PyResult<Option<i64>> {
    let py = value.py();
    if value.is_instance_of::<PyBool>() {
        return Ok(None);
    }
    if !value.is_instance_of::<PyInt>() && !value.hasattr(pyo3::intern!(py, "__index__"))? {
        return Ok(None);
    }
    match value.extract::<i64>() {
        Ok(number) => Ok(Some(number)),
        // An array has `__index__` too, and refuses.
        Err(error) if error.is_instance_of::<PyTypeError>(py) => Ok(None),
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => Ok(None),
        Err(error) => Err(error),
    }
}

fn unreadable(returned: &Bound<'_, PyAny>, advice: &str) -> Answer {
    let shown = match returned.repr() {
        Ok(text) => safe(&clipped(&text.to_string(), 60)),
        Err(_) => "a value that cannot be shown".to_owned(),
    };
    Answer::Unreadable(format!("returned {shown}; {advice}"))
}
