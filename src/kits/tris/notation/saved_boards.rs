//! Finds out whose each mark on a learner's boards is. A reading fits if it makes every board one
//! that a game can come to.

use super::saved_marks::{self, Board, ONE, X};
use super::symbols::split;
use crate::game::Move;
use crate::games::{Mark, Marks};
use crate::kits::tris::kit::{BoardGame, BoardPosition};
use crate::kits::{MarkRole, PositionsError, PositionsRead, SavedPosition, Symbol};
use crate::text::{list, quoted};

/// What a board has besides its cells.
#[derive(Clone, Copy)]
enum Extra {
    Nothing,
    /// A first item that is never used, so that the cells count from 1.
    Padding,
    TurnLast,
    TurnFirst,
}

struct Boards<'a> {
    game: BoardGame,
    all: Vec<Board<'a>>,
    /// `X` or `1` comes first, if it is one of them.
    marks: [Symbol; 2],
    /// The indexes of the boards that decide the reading: those that are not finished or, if no
    /// reading fits them all, the trained ones among them.
    deciding: Vec<usize>,
}

pub(super) fn read(
    game: BoardGame,
    saved: &[SavedPosition],
    role: Option<MarkRole>,
) -> Result<PositionsRead<BoardGame>, PositionsError> {
    let cells = game.rules().cells() as usize;
    let symbols = match split_all(saved, cells) {
        Ok(symbols) => {
            return Boards::new(game, saved, &symbols, Extra::Nothing)?.read(saved, role);
        }
        Err(error) => split_all(saved, cells + 1).map_err(|_| error)?,
    };
    let read_with = |extra| Boards::new(game, saved, &symbols, extra)?.read(saved, role);
    if symbols.chunks(cells + 1).all(|board| board[0] == symbols[0])
        && let Ok(read) = read_with(Extra::Padding)
    {
        return Ok(read);
    }
    read_with(Extra::TurnLast).or_else(|error| read_with(Extra::TurnFirst).map_err(|_| error))
}

/// The symbols of all boards, one board after another.
fn split_all(saved: &[SavedPosition], count: usize) -> Result<Vec<Symbol>, PositionsError> {
    let mut symbols = Vec::new();
    for (index, board) in saved.iter().enumerate() {
        symbols.extend(split(board.text, count).ok_or(PositionsError::Unreadable(index))?);
    }
    Ok(symbols)
}

impl<'a> Boards<'a> {
    fn new(
        game: BoardGame,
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
    ) -> Result<PositionsRead<BoardGame>, PositionsError> {
        let role = match given {
            Some(role) => self.check(role, saved)?,
            None => self.guess(saved)?,
        };
        let mut read = PositionsRead { positions: Vec::new(), impossible: 0, guess: None };
        for board in &self.all {
            if self.is_finished(board) {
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

    fn roles(&self) -> [MarkRole; 4] {
        let [one, other] = self.marks;
        [MarkRole::First(one), MarkRole::First(other), MarkRole::Mover(one), MarkRole::Mover(other)]
    }

    fn guess(&self, saved: &[SavedPosition]) -> Result<MarkRole, PositionsError> {
        let [one, other] = self.marks;
        let usual = MarkRole::First(one);
        let fitting: Vec<_> =
            self.roles().into_iter().filter(|&role| self.misfits(role).next().is_none()).collect();
        let Some(&role) = fitting.first() else {
            let index = self.misfits(usual).next().unwrap_or(0);
            let text = format!(
                "board {} is impossible if {one} moves first, and no other reading fits every \
                 board; to use only those that fit, give --first-mark MARK if one mark always \
                 opens, or --mover MARK if one mark is always the one to move",
                shown(saved[index].text)
            );
            return Err(PositionsError::Unclear(index, text));
        };
        if role == usual && [X, ONE].contains(&one) {
            return Ok(role);
        }
        for &rival in &fitting[1..] {
            if let Some(index) = self.first_difference(role, rival) {
                let text = format!(
                    "in board {} it may be the turn of {one} or of {other}; give {}",
                    shown(saved[index].text),
                    list(fitting.iter().map(|&role| flag_and_meaning(role)), "or")
                );
                return Err(PositionsError::Unclear(index, text));
            }
        }
        Ok(role)
    }

    /// A role that was given may leave boards out, but not where that looks like a mistake.
    fn check(&self, role: MarkRole, saved: &[SavedPosition]) -> Result<MarkRole, PositionsError> {
        let (MarkRole::First(mark) | MarkRole::Mover(mark)) = role;
        if !self.marks.contains(&mark) {
            let [one, other] = self.marks;
            let text = format!("the boards have the marks {one} and {other}, and not {mark}");
            return Err(PositionsError::Unclear(0, text));
        }
        let Some(index) = self.misfits(role).next() else { return Ok(role) };
        let fitting = self.roles().into_iter().filter(|&role| self.misfits(role).next().is_none());
        let fitting: Vec<_> = fitting.map(flag_and_meaning).collect();
        let mut text =
            format!("board {} does not fit {}", shown(saved[index].text), flag_and_meaning(role));
        if !fitting.is_empty() {
            text += &format!("; every board fits {}", list(fitting, "or"));
        } else if self.misfits(role).count() * 5 > self.deciding.len() * 4 {
            text += ", and few boards do";
        } else {
            return Ok(role);
        }
        Err(PositionsError::Unclear(index, text))
    }

    fn misfits(&self, role: MarkRole) -> impl Iterator<Item = usize> {
        self.deciding
            .iter()
            .copied()
            .filter(move |&index| self.position(&self.all[index], role).is_none())
    }

    fn first_difference(&self, role: MarkRole, rival: MarkRole) -> Option<usize> {
        self.deciding.iter().copied().find(|&index| {
            let board = &self.all[index];
            self.position(board, role) != self.position(board, rival)
        })
    }

    fn other_mark(&self, mark: Symbol) -> Symbol {
        if mark == self.marks[0] { self.marks[1] } else { self.marks[0] }
    }

    /// `None` if the counts of the marks, or the stated turn, do not fit.
    fn position(&self, board: &Board, role: MarkRole) -> Option<BoardPosition> {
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

    /// The reading, and the flag for another one that fits as well.
    fn in_words(&self, role: MarkRole) -> String {
        let (MarkRole::First(mark) | MarkRole::Mover(mark)) = role;
        let other = self.other_mark(mark);
        let rival = MarkRole::Mover(other);
        let words = match role {
            MarkRole::First(_) => format!("{mark} moves first and {other} second"),
            MarkRole::Mover(_) => format!("{mark} is always the one to move"),
        };
        if self.misfits(rival).next().is_none() && self.first_difference(role, rival).is_some() {
            return format!("{words} (give --mover {other} if the learner is always {other})");
        }
        words
    }
}

fn flag_and_meaning(role: MarkRole) -> String {
    match role {
        MarkRole::First(mark) => format!("--first-mark {mark} ({mark} opens every game)"),
        MarkRole::Mover(mark) => format!("--mover {mark} ({mark} is always the one to move)"),
    }
}

/// A board in the program's own spelling needs no quotes.
fn shown(text: &str) -> String {
    if text.len() <= 25 && text.chars().all(|cell| "XO.".contains(cell)) {
        text.to_owned()
    } else {
        quoted(text)
    }
}
