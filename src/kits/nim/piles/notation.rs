//! With piles, a position is `1+3+5+7`, and a move is a pile's letter and an amount: `b3`.
//!
//! The rules number only the legal moves. So that an illegal one can still be shown as it was
//! written, it gets a negative number that holds its pile and its amount.

use super::kit::{PilesGame, PilesKit, PilesPosition};
use crate::core::game::{Game, Move};
use crate::core::games::Last;
use crate::kits::nim::amounts::{
    Taken, {self},
};
use crate::kits::{
    Fit, Kit, MarkRole, MoveNumbers, MoveShape, Notation, Numbering, PositionsError, PositionsRead,
    SavedPosition, Spelling, TableCell, TableReading, whole_parts,
};
use crate::text::{join, quoted};

/// A move as people think of it, legal or not.
#[derive(Clone, Copy)]
pub(super) struct PileMove {
    /// Counted from 0.
    pub pile: usize,
    pub amount: u32,
}

/// `a` for the first pile, and so on.
pub(super) fn letter(pile: usize) -> char {
    char::from(b'a' + pile as u8)
}

impl PileMove {
    /// Reads `b3`, `B3` or `b 3`.
    pub fn read(text: &str) -> Option<Self> {
        let (letter, amount) = text.trim().split_at_checked(1)?;
        let letter = letter.as_bytes()[0].to_ascii_lowercase();
        let amount = amount.trim_start();
        if !letter.is_ascii_lowercase() || amount.starts_with('+') {
            return None;
        }
        Some(Self { pile: usize::from(letter - b'a'), amount: amount.parse().ok()? })
    }

    pub fn of(piles: PilesPosition, offered: Move) -> Self {
        if let Some((pile, amount)) = piles.rules().meaning(piles.state(), offered) {
            return Self { pile, amount };
        }
        let packed = offered.as_offered().unsigned_abs().saturating_sub(1);
        Self { pile: (packed >> u32::BITS) as usize, amount: packed as u32 }
    }

    pub fn as_move(self, piles: PilesPosition) -> Move {
        let packed = (self.pile as i64) << u32::BITS | i64::from(self.amount);
        let legal = piles.rules().taking(piles.state(), self.pile, self.amount);
        legal.unwrap_or(Move::offered(-1 - packed))
    }

    /// The size of its pile, if there is such a pile.
    pub fn pile_size(self, piles: PilesPosition) -> Option<u32> {
        piles.rules().sizes(piles.state()).nth(self.pile)
    }
}

impl Notation<PilesGame> for PilesKit {
    fn spell_position(&self, piles: PilesPosition) -> Spelling {
        Spelling::Text(piles.to_string())
    }

    fn spell_move(&self, piles: PilesPosition, offered: Move) -> Spelling {
        let PileMove { pile, amount } = PileMove::of(piles, offered);
        Spelling::Text(format!("{}{amount}", letter(pile)))
    }

    fn read_move(&self, piles: PilesPosition, text: &str) -> Option<Move> {
        Some(PileMove::read(text)?.as_move(piles))
    }

    fn how_to_answer(&self) -> Option<&'static str> {
        Some(
            "with piles, answer with a pile's letter and an amount, such as b3, alone on a line, \
             and print all else to standard error",
        )
    }

    fn name_move(&self, piles: PilesPosition, chosen: Move) -> String {
        format!("taking {}", self.spell_move(piles, chosen))
    }

    fn why_illegal(&self, piles: PilesPosition, offered: Move) -> String {
        if PilesGame::ended(piles).is_some() {
            return format!("the game is over in {piles}, so no move is due");
        }
        let taken = PileMove::of(piles, offered);
        let (pile, amount) = (letter(taken.pile), taken.amount);
        let Some(size) = taken.pile_size(piles) else {
            return format!("there is no pile {pile} in {piles}; the first pile is a");
        };
        let allowed = amounts::in_words(piles.rules().take().from_heap(size));
        format!("{amount} cannot be taken from pile {pile} of {piles}; the rules allow {allowed}")
    }

    fn tell_bot(&self, piles: PilesPosition) -> String {
        piles.to_string()
    }

    fn flags_allowing(&self, answers: &[(PilesPosition, Move)]) -> Option<String> {
        let mut all_taken = Vec::new();
        for &(piles, answer) in answers {
            let taken = PileMove::of(piles, answer);
            all_taken.push(Taken { amount: taken.amount.into(), from: taken.pile_size(piles)? });
        }
        amounts::flags_allowing(&all_taken, self.game.rules().take(), self.game.rules().last())
    }
}

impl PilesKit {
    /// Reads `(1, 3, 5)`, `[1 3 5]`, `1-3-5` or `135`.
    fn saved_piles(&self, text: &str) -> Option<PilesPosition> {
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

impl TableReading<PilesGame> for PilesKit {
    fn read_position(&self, cell: &dyn TableCell) -> Result<PilesPosition, String> {
        self.read_piles(cell.text())
    }

    fn position_parts(&self) -> usize {
        self.game.rules().sizes(self.starts().positions()[0].state()).count()
    }

    fn fit(&self, text: &str) -> Fit {
        if self.saved_piles(text).is_some() { Fit::Exact } else { Fit::No }
    }

    fn read_saved_positions(
        &self,
        saved: &[SavedPosition],
        _: Option<MarkRole>,
    ) -> Result<PositionsRead<PilesGame>, PositionsError> {
        PositionsRead::one_by_one(saved, |text| self.saved_piles(text).map(Some))
    }

    fn python_to_unpack(&self) -> String {
        let piles = self.game.rules().sizes(self.starts().positions()[0].state());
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
        piles: PilesPosition,
        numbers: MoveNumbers,
        numbering: Numbering,
    ) -> Option<Move> {
        let MoveNumbers::Pair(pile, amount) = numbers else { return None };
        let pile = usize::try_from(pile.checked_sub(numbering.first)?).ok()?;
        let taken = PileMove { pile, amount: amount.try_into().ok()? };
        taken.pile_size(piles)?;
        Some(taken.as_move(piles))
    }

    fn read_move_cell(&self, piles: PilesPosition, cell: &dyn TableCell) -> Result<Move, String> {
        self.read_move(piles, cell.text()).ok_or_else(|| {
            let text = quoted(cell.text());
            format!("the move {text} is not a pile's letter and an amount, such as b3")
        })
    }

    fn is_ever_legal(&self, piles: PilesPosition, offered: Move) -> bool {
        let taken = PileMove::of(piles, offered);
        taken.amount >= 1 && taken.pile_size(piles).is_some()
    }

    fn is_implied(&self, piles: PilesPosition, offered: Move) -> bool {
        let total: u32 = piles.rules().sizes(piles.state()).sum();
        piles.rules().last() == Last::Loses
            && total == 1
            && PilesGame::legal(piles).contains(offered)
    }

    fn skipped_rows(&self) -> &'static str {
        "finished games or amounts that the rules forbid"
    }
}
