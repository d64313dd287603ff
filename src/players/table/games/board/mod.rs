//! Tables of Tris, on any board.

mod mirrors;
mod roles;
mod saved_boards;
mod saved_marks;
mod symbols;

use super::{
    Fit, MarkRole, MoveNumbers, MoveOrder, MoveShape, Numbering, PositionsError, PositionsRead,
    SavedPosition, TableCell, TableGame,
};
use crate::core::any_game::{Position, Typed};
use crate::core::game::Move;
use crate::core::games::{BoardRules, Mark};
use crate::kits::Kit;
use crate::kits::tris::read_marks;

pub(super) struct BoardTables<'a> {
    pub kit: &'a dyn Kit,
    pub game: Typed<BoardRules>,
}

impl TableGame for BoardTables<'_> {
    fn kit(&self) -> &dyn Kit {
        self.kit
    }

    fn read_position(&self, cell: &dyn TableCell) -> Result<Position, String> {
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
    ) -> Result<PositionsRead, PositionsError> {
        saved_boards::read(self.game, saved, role)
    }

    fn is_opponents_win(&self, board: Position, cell: Move) -> Option<bool> {
        let (rules, marks) = (self.game.rules(), board.state::<BoardRules>());
        let wins =
            |mark, cell| rules.filled_lines(marks.with(mark, cell).of(mark)).next().is_some();
        let can_win = |mark| board.legal().iter().any(|free| wins(mark, free));
        let tells_apart = marks.to_move() == Mark::X && wins(Mark::X, cell) != wins(Mark::O, cell);
        if tells_apart && can_win(Mark::X) && can_win(Mark::O) {
            Some(wins(Mark::O, cell))
        } else {
            None
        }
    }

    fn warning_on_gaps(&self, listed: &[Position]) -> Option<&'static str> {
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
        _: Position,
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

    fn is_ever_legal(&self, _: Position, cell: Move) -> bool {
        (1..=self.game.rules().cells()).contains(&cell.number())
    }

    fn skipped_rows(&self) -> &'static str {
        "taken cells or finished games"
    }
}
