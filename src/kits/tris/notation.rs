//! In Tris a position is its cells in reading order, and a move is a cell's number.

mod mirrors;
mod roles;
mod saved_boards;
mod saved_marks;
mod symbols;

use super::kit::{BoardGame, BoardPosition, TrisKit};
use crate::core::game::{Game, Move};
use crate::core::games::{BoardRules, Mark, Marks};
use crate::kits::{
    Fit, MarkRole, Misreading, MoveNumbers, MoveOrder, MoveShape, Notation, Numbering,
    PositionsError, PositionsRead, SavedPosition, Spelling, TableCell, TableReading,
};
use crate::text::join;

/// Boards that a player who numbers too many cells may have been written for.
const LARGER_BOARDS: [(i64, &str); 2] = [(16, "--board 4x4"), (25, "--board 5x5")];

pub(super) fn read_marks(rules: &BoardRules, text: &str) -> Result<Marks, String> {
    // Spreadsheets correct three dots to an ellipsis as they are typed.
    let text = text.replace('…', "...");
    let mut refusal = match rules.marks(&text) {
        Ok(marks) => return Ok(marks),
        Err(error) => error.to_string(),
    };
    if text.len() != rules.cells() as usize && text.chars().all(|cell| "XOxo.-_".contains(cell)) {
        refusal += "; or for another board, give --board";
    }
    Err(refusal)
}

impl TrisKit {
    pub(super) fn has_cell(&self, cell: Move) -> bool {
        (1..=self.game.rules().cells()).contains(&cell.number())
    }
}

impl Notation<BoardGame> for TrisKit {
    fn spell_position(&self, board: BoardPosition) -> Spelling {
        Spelling::Text(board.to_string())
    }

    fn name_move(&self, _: BoardPosition, cell: Move) -> String {
        format!("cell {cell}")
    }

    fn why_illegal(&self, board: BoardPosition, cell: Move) -> String {
        if BoardGame::ended(board).is_some() {
            return format!("the game is over in {board}, so no move is due");
        }
        let fault = if self.has_cell(cell) { "is taken" } else { "does not exist" };
        let free = join(BoardGame::legal(board).iter(), " ");
        format!("cell {cell} {fault} in {board}; the free cells are {free}")
    }

    fn tell_bot(&self, board: BoardPosition) -> String {
        format!("{board} {}", board.state().to_move())
    }

    fn misreading(&self) -> Option<Misreading<BoardGame>> {
        Some(Misreading {
            meant: |_, index| index.saturating_add(1),
            advice: "the moves look like cells counted from 0, but cells count from 1",
            adapter_option: "--cells 0",
        })
    }

    fn flags_allowing(&self, answers: &[(BoardPosition, Move)]) -> Option<String> {
        let mut highest = 0;
        for &(board, cell) in answers {
            if cell.as_offered() < 1 || board.state().mark(cell.number()).is_some() {
                return None;
            }
            highest = highest.max(cell.as_offered());
        }
        // One past the last cell is more likely a mistake in counting.
        if highest <= i64::from(self.game.rules().cells()) + 1 {
            return None;
        }
        let (_, flags) = LARGER_BOARDS.iter().find(|(cells, _)| highest <= *cells)?;
        Some((*flags).to_owned())
    }
}

impl TableReading<BoardGame> for TrisKit {
    fn read_position(&self, cell: &dyn TableCell) -> Result<BoardPosition, String> {
        let rules = self.game.rules();
        // A board may have spaces for its free cells, which look like padding.
        let marks =
            rules.marks(cell.text_with_spaces()).or_else(|_| read_marks(rules, cell.text()))?;
        Ok(self.game.position(marks))
    }

    fn position_parts(&self) -> usize {
        self.game.rules().cells() as usize
    }

    fn fit(&self, text: &str) -> Fit {
        symbols::fit(text, self.position_parts())
    }

    fn read_saved_positions(
        &self,
        saved: &[SavedPosition],
        role: Option<MarkRole>,
    ) -> Result<PositionsRead<BoardGame>, PositionsError> {
        saved_boards::read(self.game, saved, role)
    }

    fn is_opponents_win(&self, board: BoardPosition, cell: Move) -> Option<bool> {
        let (rules, marks) = (self.game.rules(), board.state());
        let wins =
            |mark, cell| rules.filled_lines(marks.with(mark, cell).of(mark)).next().is_some();
        let can_win = |mark| BoardGame::legal(board).iter().any(|free| wins(mark, free));
        let tells_apart = marks.to_move() == Mark::X && wins(Mark::X, cell) != wins(Mark::O, cell);
        if tells_apart && can_win(Mark::X) && can_win(Mark::O) {
            Some(wins(Mark::O, cell))
        } else {
            None
        }
    }

    fn warning_on_gaps(&self, listed: &[BoardPosition]) -> Option<&'static str> {
        if !mirrors::are_left_out(self.game.rules(), listed) {
            return None;
        }
        Some(
            "has no board together with its mirror image; if its learner turns each board to find \
             its row, the results are not that learner's, so save a row for every board",
        )
    }

    fn python_to_unpack(&self) -> String {
        let cells = self.position_parts();
        format!(
            "numpy.base_repr(number, 3).zfill({cells})  # add [::-1] if the first cell is the lowest digit"
        )
    }

    fn move_shape(&self) -> MoveShape {
        MoveShape::Cell(self.position_parts())
    }

    fn numbered_move(
        &self,
        _: BoardPosition,
        numbers: MoveNumbers,
        numbering: Numbering,
    ) -> Option<Move> {
        let rules = self.game.rules();
        let (rows, columns) = (i64::from(rules.rows()), i64::from(rules.columns()));
        let from_zero = |number: i64| number.saturating_sub(numbering.first);
        let by_columns = numbering.order == MoveOrder::ByColumns;
        let (row, column) = match numbers {
            // This keeps a cell that does not exist, so that an audit can show it.
            MoveNumbers::One(cell) if numbering.order == MoveOrder::Usual => {
                return Some(Move::offered(cell.saturating_add(1 - numbering.first)));
            }
            MoveNumbers::One(cell) if by_columns => {
                (from_zero(cell) % rows, from_zero(cell) / rows)
            }
            MoveNumbers::One(cell) => (from_zero(cell) / columns, from_zero(cell) % columns),
            MoveNumbers::Pair(column, row) if by_columns => (from_zero(row), from_zero(column)),
            MoveNumbers::Pair(row, column) => (from_zero(row), from_zero(column)),
        };
        if !(0..rows).contains(&row) || !(0..columns).contains(&column) {
            return None;
        }
        let (row, column) = match numbering.order {
            MoveOrder::Usual | MoveOrder::ByColumns => (row, column),
            MoveOrder::Backwards => (rows - 1 - row, columns - 1 - column),
            MoveOrder::BottomRowFirst => (rows - 1 - row, column),
        };
        Some(Move::offered(row * columns + column + 1))
    }

    fn is_ever_legal(&self, _: BoardPosition, cell: Move) -> bool {
        self.has_cell(cell)
    }

    fn skipped_rows(&self) -> &'static str {
        "taken cells or finished games"
    }
}
