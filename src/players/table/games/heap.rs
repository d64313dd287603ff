//! Tables of Nim with one heap.

use super::parts::{parts_of, whole_parts};
use super::{
    Fit, MarkRole, MoveNumbers, MoveShape, Numbering, PositionsError, PositionsRead, SavedPosition,
    TableCell, TableGame,
};
use crate::core::any_game::{Position, Typed};
use crate::core::game::Move;
use crate::core::games::{HeapRules, Heaps, Last, Take};
use crate::core::text::grouped;
use crate::kits::Kit;

pub(super) struct HeapTables<'a> {
    pub kit: &'a dyn Kit,
    pub game: Typed<HeapRules>,
}

impl TableGame for HeapTables<'_> {
    fn kit(&self) -> &dyn Kit {
        self.kit
    }

    fn read_position(&self, cell: &dyn TableCell) -> Result<Position, String> {
        let marbles = match cell.whole() {
            Ok(marbles) => marbles,
            Err(why) if has_several_piles(cell.text()) => {
                return Err(why + "; for piles, give --piles");
            }
            Err(why) => return Err(why),
        };
        match u32::try_from(marbles) {
            Ok(heap @ 1..=Heaps::LARGEST) => Ok(self.game.position(heap)),
            _ => Err(format!(
                "{marbles} is not a heap; a heap has 1 to {} marbles",
                grouped(Heaps::LARGEST)
            )),
        }
    }

    fn position_parts(&self) -> usize {
        1
    }

    fn fit(&self, text: &str) -> Fit {
        if saved_heap(text).is_some() { Fit::Exact } else { Fit::No }
    }

    fn read_saved_positions(
        &self,
        saved: &[SavedPosition],
        _: Option<MarkRole>,
    ) -> Result<PositionsRead, PositionsError> {
        PositionsRead::one_by_one(saved, |text| {
            let marbles = saved_heap(text)?;
            if marbles <= 0 {
                return Some(None);
            }
            let heap = u32::try_from(marbles).ok().filter(|&heap| heap <= Heaps::LARGEST)?;
            Some(Some(self.game.position(heap)))
        })
    }

    fn python_to_unpack(&self) -> String {
        "number  # the marbles in the heap".to_owned()
    }

    fn move_shape(&self) -> MoveShape {
        MoveShape::Amount
    }

    /// Counted from 0, a number is a place among the amounts that the rules have.
    fn numbered_move(
        &self,
        _: Position,
        numbers: MoveNumbers,
        numbering: Numbering,
    ) -> Option<Move> {
        let MoveNumbers::One(number) = numbers else { return None };
        if numbering.first == 1 {
            return Some(Move::offered(number));
        }
        let amounts = self.game.rules().take.from_heap(Heaps::LARGEST);
        let index = u32::try_from(number).ok()?;
        if index < amounts.len() { Some(amounts.nth(index)) } else { None }
    }

    /// A learner's games go on to a heap of 0.
    fn is_past_the_end(&self, cell: &dyn TableCell) -> bool {
        cell.whole() == Ok(0)
    }

    fn is_ever_legal(&self, _: Position, taken: Move) -> bool {
        taken.number() >= 1
    }

    fn is_implied(&self, heap: Position, taken: Move) -> bool {
        heap.rules::<HeapRules>().last == Last::Loses
            && heap.state::<HeapRules>() == 1
            && taken.number() == 1
    }

    fn skipped_rows(&self) -> &'static str {
        if self.game.rules().take == Take::HALF {
            "finished games or more than half of the heap"
        } else {
            "finished games or amounts that the rules forbid"
        }
    }

    /// Any count of marbles left is also a count that can be taken.
    fn skipping_hides_misreading(&self) -> bool {
        true
    }
}

fn has_several_piles(text: &str) -> bool {
    text.contains('+') || whole_parts(text).is_some_and(|sizes| sizes.len() > 1)
}

/// Reads `12`, `(12,)`, `[12.]` or `1.2e+01`.
fn saved_heap(text: &str) -> Option<i64> {
    let [part] = parts_of(text)[..] else { return None };
    let number: f64 = part.parse().ok()?;
    if number.fract() == 0.0 { Some(number as i64) } else { None }
}
