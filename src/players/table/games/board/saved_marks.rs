//! Finds out which two symbols on a learner's boards are marks. The others are empty cells.

use super::symbols::distinct;
use crate::players::table::games::PositionsError;
use crate::players::table::games::parts::Symbol;

pub(super) const X: Symbol = Symbol::Letter('X');
pub(super) const ONE: Symbol = Symbol::Number(1);
const O: Symbol = Symbol::Letter('O');
const ZERO: Symbol = Symbol::Number(0);

pub(super) struct Board<'a> {
    pub cells: &'a [Symbol],
    /// The mark of the player to move, if the table says.
    pub turn: Option<Symbol>,
    pub is_trained: bool,
}

/// The two marks. `X` or `1` comes first, if it is one of them.
pub(super) fn find(boards: &[Board]) -> Result<[Symbol; 2], PositionsError> {
    if boards.iter().all(shows_cell_numbers) {
        return Ok([X, O]);
    }
    let mut symbols = Vec::new();
    for (index, board) in boards.iter().enumerate() {
        symbols = distinct(symbols.into_iter().chain(board.cells.iter().copied()), 4);
        if symbols.len() > 3 {
            return Err(PositionsError::Unreadable(index));
        }
    }
    if symbols.contains(&Symbol::Blank) {
        return Ok(marks_besides(Symbol::Blank, &symbols));
    }
    // Where several symbols could be the empty cell, the earliest of the best is taken.
    symbols.sort_by_key(|&symbol| symbol != ZERO);
    let mut best: Option<(usize, [Symbol; 2])> = None;
    for &empty in symbols.iter().filter(|symbol| ![X, O].contains(symbol)) {
        let marks = marks_besides(empty, &symbols);
        let possible =
            boards.iter().filter(|board| board.is_trained && is_balanced(board, marks)).count();
        if best.is_none_or(|(most, _)| possible > most) {
            best = Some((possible, marks));
        }
    }
    Ok(best.map_or([X, O], |(_, marks)| marks))
}

/// As in `12X4O6789`.
fn shows_cell_numbers(board: &Board) -> bool {
    board.cells.iter().zip(0..).all(|(&symbol, index)| {
        [X, O, Symbol::Number(index), Symbol::Number(index + 1)].contains(&symbol)
    })
}

/// A table of a few early boards may not show both marks, so the usual ones fill in.
fn marks_besides(empty: Symbol, symbols: &[Symbol]) -> [Symbol; 2] {
    let shown = symbols.iter().copied();
    let has_letters = symbols.iter().any(|symbol| matches!(symbol, Symbol::Letter(_)));
    let usual = if has_letters || empty == Symbol::Blank {
        [X, O, ONE]
    } else {
        [ONE, Symbol::Number(-1), Symbol::Number(2)]
    };
    let marks = distinct(shown.chain(usual).filter(|&symbol| symbol != empty), 2);
    if marks[1] == X || marks[1] == ONE && marks[0] != X {
        [marks[1], marks[0]]
    } else {
        [marks[0], marks[1]]
    }
}

fn is_balanced(board: &Board, marks: [Symbol; 2]) -> bool {
    let [one, other] = marks.map(|mark| board.cells.iter().filter(|&&cell| cell == mark).count());
    one.abs_diff(other) <= 1
}
