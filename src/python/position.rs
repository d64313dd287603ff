//! A position of any game, as the user's functions see it, and as users step through games.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::answer::Answer;
use super::failure::Trouble;
use super::weights::read_move;
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Solver};
use crate::core::games::{BoardRules, Heap, HeapRules, Heaps};
use crate::kits::nim::{HeapKit, PilesKit};
use crate::kits::tris::TrisKit;
use crate::kits::{BestPlay, BoardPicture, Kit, Picture, Spelling};

thread_local! {
    static SOLVER: RefCell<Solver<AnyGame>> = RefCell::default();
}

/// What the player to move can see.
///
/// ``str(position)`` is the command's spelling: ``X...O....``, ``21`` or ``1+3+5+7``. Positions
/// that are spelt alike are equal, and can be the keys of a dict.
#[pyclass(frozen, module = "nimtris", name = "Position")]
#[derive(Clone)]
pub(super) struct PyPosition(pub Position);

impl PyPosition {
    /// That of its game, with starts from which it can follow.
    fn kit(&self) -> Box<dyn Kit> {
        let position = self.0;
        if let Some(game) = position.game::<BoardRules>() {
            Box::new(TrisKit::at(game, position))
        } else if let Some(game) = position.game::<HeapRules>() {
            let heap = Heap::new(position.state::<HeapRules>());
            Box::new(HeapKit::new(*game.rules(), &Heaps::new(heap).unwrap_or_default()))
        } else {
            Box::new(PilesKit::starting_at(position))
        }
    }

    fn lacks(&self, attribute: &str, instead: &str) -> PyErr {
        PyAttributeError::new_err(format!("position {} has no {attribute}; use {instead}", self.0))
    }

    fn board(&self, attribute: &str) -> PyResult<BoardPicture> {
        self.kit().board(self.0).ok_or_else(|| self.lacks(attribute, "heap or piles"))
    }

    fn spelt<'py>(
        &self,
        py: Python<'py>,
        moves: impl Iterator<Item = Move>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (kit, list) = (self.kit(), PyList::empty(py));
        for chosen in moves {
            match kit.spell_move(self.0, chosen) {
                Spelling::Number(number) => list.append(number)?,
                Spelling::Text(text) => list.append(text)?,
            }
        }
        Ok(list)
    }

    fn best_play(&self, py: Python<'_>) -> PyResult<BestPlay> {
        let kit = self.kit();
        let best = SOLVER.with_borrow_mut(|solver| kit.best_play(self.0, solver));
        best.ok_or_else(|| {
            Trouble::Input(format!("position {} is too large to solve", self.0)).into_exception(py)
        })
    }
}

#[pymethods]
impl PyPosition {
    /// The legal moves in ascending order: cells from 1, marbles to take, or with piles ``"b3"``.
    /// There are none once the game is over.
    #[getter]
    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let is_open = !self.is_over();
        self.spelt(py, self.0.legal().iter().take_while(|_| is_open))
    }

    /// The position after a legal move.
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (kit, position) = (self.kit(), self.0);
        let chosen = match Answer::read(r#move)? {
            _ if self.is_over() => Err(format!("the game is over in {position}")),
            Answer::One(written) => {
                read_move(&*kit, position, &written).map_err(|why| format!("you {why}"))
            }
            _ => Err("play takes one move; position.legal lists them".to_owned()),
        };
        let next = chosen.and_then(|chosen| {
            position.play(chosen).ok_or_else(|| kit.why_illegal(position, chosen))
        });
        next.map(Self).map_err(|why| Trouble::Input(why).into_exception(r#move.py()))
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.ended().is_some()
    }

    /// ``"win"``, ``"draw"`` or ``"loss"`` for the player to move: with best play, or as the game ended.
    #[getter]
    fn value(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.best_play(py)?.value.to_string())
    }

    /// The moves that keep the value: all of them in a lost position.
    #[getter]
    fn best_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.spelt(py, self.best_play(py)?.moves.into_iter())
    }

    /// Tris: the mark of the player to move, ``"X"`` or ``"O"``.
    #[getter]
    fn mark(&self) -> PyResult<String> {
        Ok(self.board("mark")?.to_move.to_string())
    }

    /// Tris: a new list of the rows, each a list of ``"X"``, ``"O"`` and ``"."``.
    #[getter]
    fn grid(&self) -> PyResult<Vec<Vec<String>>> {
        Ok(self
            .board("grid")?
            .rows()
            .map(|row| row.iter().map(|cell| cell.symbol()).collect())
            .collect())
    }

    /// Nim with one heap: how many marbles it has.
    #[getter]
    fn heap(&self) -> PyResult<u32> {
        match self.kit().picture(self.0) {
            Picture::Board(_) => Err(self.lacks("heap", "grid")),
            _ => self.__str__().parse().map_err(|_| self.lacks("heap", "piles")),
        }
    }

    /// Nim: a new list of the sizes of the piles. One heap counts as one pile.
    #[getter]
    fn piles(&self) -> PyResult<Vec<u32>> {
        let piles = self.kit().piles(self.0);
        if piles.is_empty() { Err(self.lacks("piles", "grid")) } else { Ok(piles) }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Position {}>", self.0)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0 || self.__str__() == other.__str__()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.__str__().hash(&mut hasher);
        hasher.finish()
    }
}
