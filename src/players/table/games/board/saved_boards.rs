//! Turns a learner's boards into positions, given whose each mark is.

use super::saved_marks::{self, Board};
use super::symbols::split_all;
use crate::core::any_game::{Position, Typed};
use crate::core::game::Move;
use crate::core::games::{BoardRules, Mark, Marks};
use crate::players::table::games::parts::Symbol;
use crate::players::table::games::{MarkRole, PositionsError, PositionsRead, SavedPosition};

/// What a board has besides its cells.
#[derive(Clone, Copy)]
enum Extra {
    Nothing,
    /// A first item that is never used, so that the cells count from 1.
    Padding,
    TurnLast,
    TurnFirst,
}

pub(super) struct Boards<'a> {
    game: Typed<BoardRules>,
    pub all: Vec<Board<'a>>,
    /// `X` or `1` comes first, if it is one of them.
    pub marks: [Symbol; 2],
    /// The indexes of the boards that decide the reading: those that are not finished or, if no
    /// reading fits them all, the trained ones among them.
    pub deciding: Vec<usize>,
}

pub(super) fn read(
    game: Typed<BoardRules>,
    saved: &[SavedPosition],
    role: Option<MarkRole>,
) -> Result<PositionsRead, PositionsError> {
    let cells = game.rules().cells() as usize;
    let symbols = match split_all(saved, cells) {
        Ok(symbols) => {
            return Boards::new(game, saved, &symbols, Extra::Nothing)?.read(saved, role);
        }
        Err(index) => split_all(saved, cells + 1)
            .map_err(|other| PositionsError::Unreadable(index.max(other)))?,
    };
    let read_with = |extra| Boards::new(game, saved, &symbols, extra)?.read(saved, role);
    if symbols.chunks(cells + 1).all(|board| board[0] == symbols[0])
        && let Ok(read) = read_with(Extra::Padding)
    {
        return Ok(read);
    }
    read_with(Extra::TurnLast).or_else(|error| read_with(Extra::TurnFirst).map_err(|_| error))
}

impl<'a> Boards<'a> {
    fn new(
        game: Typed<BoardRules>,
        saved: &[SavedPosition],
        symbols: &'a [Symbol],
        extra: Extra,
    ) -> Result<Self, PositionsError> {
        let length = symbols.len() / saved.len();
        let none_is_trained = !saved.iter().any(|board| board.is_trained);
        let mut all = Vec::new();
        for (symbols, saved) in symbols.chunks(length).zip(saved) {
            let (cells, turn) = match extra {
                Extra::Nothing => (symbols, None),
                Extra::Padding => (&symbols[1..], None),
                Extra::TurnFirst => (&symbols[1..], Some(symbols[0])),
                Extra::TurnLast => (&symbols[..length - 1], Some(symbols[length - 1])),
            };
            all.push(Board { cells, turn, is_trained: saved.is_trained || none_is_trained });
        }
        let marks = saved_marks::find(&all)?;
        let mut boards = Self { game, all, marks, deciding: Vec::new() };
        let open = (0..saved.len()).filter(|&index| !boards.is_finished(&boards.all[index]));
        boards.deciding = open.collect();
        if boards.roles().into_iter().all(|role| boards.misfits(role).next().is_some()) {
            boards.deciding.retain(|&index| boards.all[index].is_trained);
        }
        Ok(boards)
    }

    fn read(
        &self,
        saved: &[SavedPosition],
        given: Option<MarkRole>,
    ) -> Result<PositionsRead, PositionsError> {
        let role = match given {
            Some(role) => self.check(role, saved)?,
            None => self.guess(saved)?,
        };
        let mut read = PositionsRead {
            positions: Vec::new(),
            finished: Vec::new(),
            impossible: 0,
            guess: None,
        };
        for board in &self.all {
            if self.is_finished(board) {
                let index = read.positions.len();
                read.finished.extend(self.position(board, role).map(|position| (index, position)));
                read.positions.push(None);
            } else {
                let position = self.position(board, role);
                read.impossible += u64::from(position.is_none());
                read.positions.push(position);
            }
        }
        if given.is_none() {
            read.guess = Some((role, self.in_words(role)));
        }
        Ok(read)
    }

    pub fn other_mark(&self, mark: Symbol) -> Symbol {
        if mark == self.marks[0] { self.marks[1] } else { self.marks[0] }
    }

    /// `None` if the counts of the marks, or the stated turn, do not fit.
    pub fn position(&self, board: &Board, role: MarkRole) -> Option<Position> {
        let count = |mark| board.cells.iter().filter(|&&cell| cell == mark).count();
        let first = match role {
            MarkRole::First(mark) => mark,
            MarkRole::Mover(mark) if count(mark) == count(self.other_mark(mark)) => mark,
            MarkRole::Mover(mark) => self.other_mark(mark),
        };
        let second = self.other_mark(first);
        let to_move = match count(first).checked_sub(count(second))? {
            0 => first,
            1 => second,
            _ => return None,
        };
        if board.turn.is_some_and(|turn| turn != to_move) {
            return None;
        }
        Some(self.game.position(self.with_first(board, first)))
    }

    fn with_first(&self, board: &Board, first: Symbol) -> Marks {
        let mut marks = Marks::EMPTY;
        for (&symbol, cell) in board.cells.iter().zip(1..) {
            if symbol == first {
                marks = marks.with(Mark::X, Move::new(cell));
            } else if self.marks.contains(&symbol) {
                marks = marks.with(Mark::O, Move::new(cell));
            }
        }
        marks
    }

    /// Whether the board is full or has a line, whoever moved first.
    fn is_finished(&self, board: &Board) -> bool {
        let (rules, marks) = (self.game.rules(), self.with_first(board, self.marks[0]));
        let has_line = |mark| rules.filled_lines(marks.of(mark)).next().is_some();
        has_line(Mark::X) || has_line(Mark::O) || rules.free_cells(marks) == 0
    }
}
