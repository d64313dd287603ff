//! Tables of Nim with several piles.

use super::parts::whole_parts;
use super::{
    Fit, MarkRole, MoveNumbers, MoveShape, Numbering, PositionsError, PositionsRead, SavedPosition,
    TableCell, TableGame,
};
use crate::core::any_game::{Position, Typed};
use crate::core::game::Move;
use crate::core::games::{Last, PileRules};
use crate::core::text::{join, quoted};
use crate::kits::Kit;
use crate::kits::nim::{PileMove, read_piles};

pub(super) struct PilesTables<'a> {
    pub kit: &'a dyn Kit,
    pub game: Typed<PileRules>,
}

impl TableGame for PilesTables<'_> {
    fn kit(&self) -> &dyn Kit {
        self.kit
    }

    fn read_position(&self, cell: &dyn TableCell) -> Result<Position, String> {
        read_piles(self.game, cell.text())
    }

    fn position_parts(&self) -> usize {
        self.game.rules().sizes(self.kit.starts().positions()[0].state::<PileRules>()).count()
    }

    fn fit(&self, text: &str) -> Fit {
        if self.saved_piles(text).is_some() { Fit::Exact } else { Fit::No }
    }

    fn read_saved_positions(
        &self,
        saved: &[SavedPosition],
        _: Option<MarkRole>,
    ) -> Result<PositionsRead, PositionsError> {
        PositionsRead::one_by_one(saved, |text| self.saved_piles(text).map(Some))
    }

    fn python_to_unpack(&self) -> String {
        let piles = self.game.rules().sizes(self.kit.starts().positions()[0].state::<PileRules>());
        let shape = join(piles.map(|size| size + 1), ", ");
        format!(
            "numpy.unravel_index(number, [{shape}])  # the piles, if that is how you packed them"
        )
    }

    fn move_shape(&self) -> MoveShape {
        MoveShape::PileAndAmount
    }

    fn numbered_move(
        &self,
        piles: Position,
        numbers: MoveNumbers,
        numbering: Numbering,
    ) -> Option<Move> {
        let MoveNumbers::Pair(pile, amount) = numbers else { return None };
        let pile = usize::try_from(pile.checked_sub(numbering.first)?).ok()?;
        let taken = PileMove { pile, amount: amount.try_into().ok()? };
        taken.pile_size(piles)?;
        Some(taken.as_move(piles))
    }

    fn read_move_cell(&self, piles: Position, cell: &dyn TableCell) -> Result<Move, String> {
        self.kit.read_move(piles, cell.text()).ok_or_else(|| {
            let text = quoted(cell.text());
            format!("the move {text} is not a pile's letter and an amount, such as b3")
        })
    }

    fn is_ever_legal(&self, piles: Position, offered: Move) -> bool {
        let taken = PileMove::of(piles, offered);
        taken.amount >= 1 && taken.pile_size(piles).is_some()
    }

    fn is_implied(&self, piles: Position, offered: Move) -> bool {
        let total: u32 = piles.rules::<PileRules>().sizes(piles.state::<PileRules>()).sum();
        piles.rules::<PileRules>().last() == Last::Loses
            && total == 1
            && piles.legal().contains(offered)
    }

    fn skipped_rows(&self) -> &'static str {
        "finished games or amounts that the rules forbid"
    }
}

impl PilesTables<'_> {
    /// Reads `(1, 3, 5)`, `[1 3 5]`, `1-3-5` or `135`.
    fn saved_piles(&self, text: &str) -> Option<Position> {
        let mut sizes = Vec::new();
        let digits = text.trim();
        if digits.len() == self.position_parts() && digits.bytes().all(|byte| byte.is_ascii_digit())
        {
            sizes.extend(digits.bytes().map(|digit| u32::from(digit - b'0')));
        } else if text.contains(['(', '[', ',']) && text.contains('-') {
            return None;
        } else {
            for size in whole_parts(&text.replace(['+', '-', '_'], " "))? {
                sizes.push(size.try_into().ok()?);
            }
        }
        Some(self.game.position(self.game.rules().piles(&sizes).ok()?))
    }
}
