//! What the reader of tables must know of a game, for each game that has tables.

mod board;
mod heap;
mod parts;
mod piles;

use self::board::BoardTables;
use self::heap::HeapTables;
pub(crate) use self::parts::{Symbol, parts_of, whole_parts};
use self::piles::PilesTables;
use crate::core::any_game::Position;
use crate::core::game::Move;
use crate::kits::Kit;

/// A cell of a table.
pub(crate) trait TableCell {
    /// Without padding or quotes.
    fn text(&self) -> &str;

    /// With the spaces at its ends, if it has only those and the marks of a board.
    fn text_with_spaces(&self) -> &str;

    /// The cell as a whole number, however the file writes those.
    fn whole(&self) -> Result<i64, String>;
}

/// Whether a text has the shape of a position, whatever its marks mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    No,
    Exact,
    /// It has one part too many, which may be padding or say whose turn it is.
    OneMore,
}

/// A position as a learner saved it.
pub(crate) struct SavedPosition<'a> {
    pub text: &'a str,
    /// False if all its numbers are 0. Learners set such rows up even for impossible positions.
    pub is_trained: bool,
}

/// Which seat a mark on a saved board belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkRole {
    /// It belongs to the first seat.
    First(Symbol),
    /// It belongs to whichever seat is to move.
    Mover(Symbol),
}

pub(crate) struct PositionsRead {
    /// One for each saved position. `None` if the game is over, or cannot come to it.
    pub positions: Vec<Option<Position>>,
    /// The finished boards among those, each with its index.
    pub finished: Vec<(usize, Position)>,
    /// How many are `None` because no game comes to them.
    pub impossible: u64,
    /// The role that was found, if none was given, and the reading in words.
    pub guess: Option<(MarkRole, String)>,
}

pub(crate) enum PositionsError {
    /// The position with this index has no known spelling.
    Unreadable(usize),
    /// The index of a position that shows the problem, and the problem.
    Unclear(usize, String),
}

/// The numbers that stand for a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum MoveNumbers {
    One(i64),
    /// A row and a column, or a pile and an amount.
    Pair(i64, i64),
}

/// The order in which a learner counts the cells of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveOrder {
    Usual,
    ByColumns,
    Backwards,
    BottomRowFirst,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Numbering {
    /// The number of the first cell, row, pile or amount: 0 or 1.
    pub first: i64,
    pub order: MoveOrder,
}

/// How learners number a game's moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveShape {
    /// One of so many cells, by its number or by row and column.
    Cell(usize),
    Amount,
    PileAndAmount,
}

/// How the tables of this kit's game are read, if they can be.
pub(crate) fn table_game(kit: &dyn Kit) -> Option<Box<dyn TableGame + '_>> {
    let start = kit.largest_start();
    if let Some(game) = start.game() {
        return Some(Box::new(HeapTables { kit, game }));
    }
    if let Some(game) = start.game() {
        return Some(Box::new(PilesTables { kit, game }));
    }
    Some(Box::new(BoardTables { kit, game: start.game()? }))
}

pub(crate) trait TableGame {
    fn kit(&self) -> &dyn Kit;

    /// A position as the program itself writes it.
    fn read_position(&self, cell: &dyn TableCell) -> Result<Position, String>;

    /// How many cells or piles a position has.
    fn position_parts(&self) -> usize;

    fn fit(&self, text: &str) -> Fit;

    /// Reads positions as learners write them. They come together, since only all of them show
    /// what a mark means.
    fn read_saved_positions(
        &self,
        saved: &[SavedPosition],
        role: Option<MarkRole>,
    ) -> Result<PositionsRead, PositionsError>;

    /// Where a saved position could be either mark's turn and each could win at once: whether the
    /// move is the opponent's win, or else the mover's own.
    fn is_opponents_win(&self, _position: Position, _chosen: Move) -> Option<bool> {
        None
    }

    /// A warning, if the positions that a table lacks are probably not unknown to its learner.
    fn warning_on_gaps(&self, _listed: &[Position]) -> Option<&'static str> {
        None
    }

    /// Python that turns `number`, a position packed into an integer, into one that can be read.
    fn python_to_unpack(&self) -> String;

    fn move_shape(&self) -> MoveShape;

    /// The move, which need not be legal. `None` if the numbers can stand for no move.
    fn numbered_move(
        &self,
        position: Position,
        numbers: MoveNumbers,
        numbering: Numbering,
    ) -> Option<Move>;

    /// The move in a cell, which need not be legal.
    fn read_move_cell(&self, _position: Position, cell: &dyn TableCell) -> Result<Move, String> {
        Ok(Move::offered(cell.whole()?))
    }

    /// Whether a cell that holds no position stands for a finished game all the same.
    fn is_past_the_end(&self, _cell: &dyn TableCell) -> bool {
        false
    }

    /// Whether a move, as it was written in this position, is legal in some position.
    /// A Q-table has rows for all such moves.
    fn is_ever_legal(&self, position: Position, offered: Move) -> bool;

    /// Whether the rules force this move after the last one that a game lists.
    fn is_implied(&self, _position: Position, _offered: Move) -> bool {
        false
    }

    /// What the skipped rows of a Q-table are for, as a note words it.
    fn skipped_rows(&self) -> &'static str;

    /// Whether skipping a Q-table's illegal moves could hide the game's common misreading.
    fn skipping_hides_misreading(&self) -> bool {
        false
    }
}

impl PositionsRead {
    /// For a game without marks, whose positions can be read one by one. `read` gives `None` for
    /// what it cannot read, and `Some(None)` for what lies past the end of the game.
    pub fn one_by_one(
        saved: &[SavedPosition],
        read: impl Fn(&str) -> Option<Option<Position>>,
    ) -> Result<Self, PositionsError> {
        let mut positions = Vec::new();
        for (index, position) in saved.iter().enumerate() {
            positions.push(read(position.text).ok_or(PositionsError::Unreadable(index))?);
        }
        Ok(Self { positions, finished: Vec::new(), impossible: 0, guess: None })
    }
}
