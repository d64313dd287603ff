//! A position of any game, as the user's functions see it.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::core::any_game::Position;
use crate::core::game::Moves;
use crate::kits::{BoardPicture, Kit, Spelling};

/// What the player to move can see.
///
/// ``str(position)`` is the command's spelling: ``X...O....``, ``21`` or ``1+3+5+7``. Positions
/// that are spelt alike are equal, and can be the keys of a dict.
#[pyclass(frozen, module = "nimtris", name = "Position")]
#[derive(Clone)]
pub(super) struct PyPosition {
    pub text: String,
    legal: Legal,
    board: Option<BoardPicture>,
}

#[derive(Clone)]
enum Legal {
    /// Kept as a set, since a heap may allow a million moves and few functions list them.
    Numbers(Moves),
    Texts(Vec<String>),
}

impl PyPosition {
    /// The game must not be over.
    pub fn new(kit: &dyn Kit, position: Position) -> Self {
        let moves = position.legal();
        let spell = |chosen| kit.spell_move(position, chosen);
        let legal = match spell(moves.nth(0)) {
            Spelling::Number(_) => Legal::Numbers(moves),
            Spelling::Text(_) => {
                Legal::Texts(moves.iter().map(|chosen| spell(chosen).to_string()).collect())
            }
        };
        Self { text: kit.spell_position(position).to_string(), legal, board: kit.board(position) }
    }

    fn lacks(&self, attribute: &str, instead: &str) -> PyErr {
        PyAttributeError::new_err(format!(
            "position {} has no {attribute}; use {instead}",
            self.text
        ))
    }
}

/// The rows of a board, with `X`, `O` or `.` for each cell.
pub(super) fn grid_of(board: &BoardPicture) -> Vec<Vec<String>> {
    board.rows().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}

#[pymethods]
impl PyPosition {
    /// The legal moves in ascending order: cells from 1, marbles to take, or with piles ``"b3"``.
    #[getter]
    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        match &self.legal {
            Legal::Numbers(moves) => {
                PyList::new(py, Vec::from_iter(moves.iter().map(|chosen| chosen.number())))
            }
            Legal::Texts(moves) => PyList::new(py, moves),
        }
    }

    /// Tris: the mark of the player to move, ``"X"`` or ``"O"``.
    #[getter]
    fn mark(&self) -> PyResult<String> {
        let Some(board) = &self.board else { return Err(self.lacks("mark", "heap or piles")) };
        Ok(board.to_move.to_string())
    }

    /// Tris: a new list of the rows, each a list of ``"X"``, ``"O"`` and ``"."``.
    #[getter]
    fn grid(&self) -> PyResult<Vec<Vec<String>>> {
        self.board.as_ref().map(grid_of).ok_or_else(|| self.lacks("grid", "heap or piles"))
    }

    /// Nim with one heap: how many marbles it has.
    #[getter]
    fn heap(&self) -> PyResult<u32> {
        let instead = if self.board.is_some() { "grid" } else { "piles" };
        self.text.parse().map_err(|_| self.lacks("heap", instead))
    }

    /// Nim: a new list of the sizes of the piles. One heap counts as one pile.
    #[getter]
    fn piles(&self) -> PyResult<Vec<u32>> {
        let sizes: Result<_, _> = self.text.split('+').map(str::parse).collect();
        sizes.map_err(|_| self.lacks("piles", "grid"))
    }

    fn __str__(&self) -> &str {
        &self.text
    }

    fn __repr__(&self) -> String {
        format!("<Position {}>", self.text)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.text == other.text
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.text.hash(&mut hasher);
        hasher.finish()
    }
}
