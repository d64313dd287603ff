//! Reads games of Tris, once the keys and the drawing are known.

use std::collections::BTreeSet;

use super::keyboards::Keyboard;
use super::layout::{Drawn, Layout};
use super::symbols::{ALL_SYMBOLS, Symbols};
use crate::core::game::{Game, Move, Seat, Value};
use crate::core::games::{Board, Cell, Mark, Tris};
use crate::players::console::options::spell_flag;
use crate::players::console::reader::{End, ReadGame, Reader, Reply, follow};
use crate::players::console::transcript::{Stop, Transcript};

/// The eight ways to turn a board round or over.
const SYMMETRIES: [[usize; 9]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
];

/// The fewest first moves, of nine, whose answers a reading must explain.
const FEWEST_EXPLAINED: usize = 5;

pub(super) struct BoardReading {
    /// Its keys are in the order of the cells.
    keyboard: Keyboard,
    is_guessed: bool,
    symbols: &'static Symbols,
    layout: Layout,
}

impl BoardReading {
    /// The reading that best explains some games of one move each, if any explains enough.
    pub fn best_for(keyboard: &Keyboard, is_guessed: bool, games: &[Transcript]) -> Option<Self> {
        for symbols in &ALL_SYMBOLS {
            let exchanges = games.iter().filter_map(|game| game.exchanges.first());
            let answers: Vec<_> =
                exchanges.map(|first| symbols.plain_lines(&first.shown)).collect();
            let layouts =
                BTreeSet::from_iter(answers.iter().flat_map(|lines| Layout::all_in(lines)));
            let (mut best, mut best_score) = (None, (0, false));
            for layout in layouts {
                let has_two_marks = |lines: &&Vec<String>| {
                    layout.boards_in(lines).iter().any(|board| board.marks() >= 2)
                };
                if answers.iter().filter(has_two_marks).count() < FEWEST_EXPLAINED {
                    continue;
                }
                for order in SYMMETRIES {
                    let keyboard = keyboard.reordered(order);
                    let reading = Self { keyboard, is_guessed, symbols, layout: layout.clone() };
                    let score = (reading.explained(games), !layout.needs_line_below());
                    if score.0 >= FEWEST_EXPLAINED && score > best_score {
                        (best, best_score) = (Some(reading), score);
                    }
                }
            }
            if best.is_some() {
                return best;
            }
        }
        None
    }

    /// In how many games it sees our move and a legal answer. It is 0 if too many contradict it.
    fn explained(&self, games: &[Transcript]) -> usize {
        let (mut explained, mut unread) = (0, 0);
        for game in games {
            match self.read(game).map(|read| read.end) {
                Some(End::OurTurn) => explained += 1,
                Some(End::Unread(_)) | None => unread += 1,
                _ => {}
            }
        }
        if 3 * unread <= explained { explained } else { 0 }
    }

    /// The latest first.
    fn boards_in(&self, text: &str) -> Vec<Drawn> {
        self.layout.boards_in(&self.symbols.plain_lines(text))
    }

    /// The program's first move, if it made one before ours.
    fn opening(&self, transcript: &Transcript) -> Option<Move> {
        // A key to the cells may follow the board.
        let boards = self.boards_in(&transcript.opening);
        let board = boards.iter().find(|board| board.marks() > 0 || !board.is_key)?;
        only_cell(board.crosses | board.noughts)
    }

    /// The program's answer, when our move made the board `left`.
    fn reply(&self, shown: &str, left: Board) -> Reply {
        if Tris::ended(left).is_some() {
            return Reply::NotShown;
        }
        let our_mark = if left.to_move() == Mark::X { Mark::O } else { Mark::X };
        let (ours, theirs) = (cells_of(left, our_mark), cells_of(left, left.to_move()));
        let boards = self.boards_in(shown);
        // After a move that it refused, it would show the board without our mark.
        let is_new_game = boards.first().is_some_and(|latest| latest.marks() <= 1)
            && boards.iter().all(|board| board.marks() + 1 != (ours | theirs).count_ones());
        let mut reply = if is_new_game { Reply::NextGame } else { Reply::NotShown };
        for board in boards {
            let mut is_explained = board.marks() <= 1;
            for (our_cells, their_cells) in
                [(board.crosses, board.noughts), (board.noughts, board.crosses)]
            {
                let is_earlier = our_cells & !ours == 0 && their_cells & !theirs == 0;
                is_explained |= is_earlier;
                let added = their_cells & !theirs;
                // If it wrote over a mark of ours, that one is missing.
                let keeps_the_rest = their_cells == theirs | added && our_cells == ours & !added;
                if keeps_the_rest
                    && board.marks() > 1
                    && let Some(cell) = only_cell(added)
                {
                    return Reply::Moved(cell);
                }
            }
            if !is_explained {
                reply = Reply::Unclear("the board does not show our move and one of its own");
            }
        }
        reply
    }
}

impl Reader for BoardReading {
    fn read(&self, transcript: &Transcript) -> Option<ReadGame> {
        let opening = self.opening(transcript);
        if opening.is_none() && transcript.exchanges.is_empty() && transcript.stop != Stop::Waiting
        {
            return None;
        }
        let (mut moves, mut end) = follow::<Tris>(
            transcript,
            Board::EMPTY,
            opening,
            |typed| Some(Move::new(self.keyboard.key_of(typed)? as u32 + 1)),
            |index, _, left| self.reply(&transcript.exchanges[index].shown, left),
        );
        if transcript.stop == Stop::Exited
            && matches!(end, End::Unread(_))
            && let Some(last) = last_cell_of_a_draw(&moves)
        {
            moves.push(last);
            end = End::Over;
        }
        let seat = if opening.is_some() { Seat::First } else { Seat::Second };
        Some(ReadGame { marbles: 0, seat, moves, end })
    }

    fn keys(&self, cell: Move) -> Vec<String> {
        self.keyboard.lines(cell.number() as usize - 1)
    }

    fn read_as(&self) -> Option<String> {
        self.is_guessed.then(|| spell_flag("--keys", &self.keyboard.spelled()))
    }
}

/// Some programs call a draw without waiting for the last cell to be filled.
fn last_cell_of_a_draw(moves: &[Move]) -> Option<Move> {
    let board = moves.iter().try_fold(Board::EMPTY, |board, &cell| Tris::play(board, cell))?;
    let last = Tris::legal(board).iter().next()?;
    (Tris::ended(Tris::play(board, last)?) == Some(Value::Draw)).then_some(last)
}

fn cells_of(board: Board, mark: Mark) -> u16 {
    let marked = Cell::ALL.into_iter().filter(|&cell| board.mark(cell) == Some(mark));
    marked.map(|cell| 1 << cell.index()).sum()
}

fn only_cell(bits: u16) -> Option<Move> {
    (bits.count_ones() == 1).then(|| Move::new(bits.trailing_zeros() + 1))
}
