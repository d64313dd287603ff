//! With one heap, a position is its marbles, and a move is the marbles taken.

use super::kit::{HeapGame, HeapKit, HeapPosition};
use crate::core::game::{Game, Move};
use crate::core::games::{HeapRules, Heaps, Last, Take};
use crate::kits::nim::amounts::{
    Taken, {self},
};
use crate::kits::{
    Fit, MarkRole, Misreading, MoveNumbers, MoveShape, Notation, Numbering, PositionsError,
    PositionsRead, SavedPosition, Spelling, TableCell, TableReading, parts_of, whole_parts,
};
use crate::text::grouped;

impl Notation<HeapGame> for HeapKit {
    fn spell_position(&self, heap: HeapPosition) -> Spelling {
        Spelling::Number(heap.state().into())
    }

    fn name_move(&self, _: HeapPosition, taken: Move) -> String {
        format!("taking {taken}")
    }

    fn why_illegal(&self, heap: HeapPosition, taken: Move) -> String {
        let allowed = amounts::in_words(HeapGame::legal(heap));
        format!("{taken} cannot be taken from heap {heap}; the rules allow {allowed}")
    }

    fn tell_bot(&self, heap: HeapPosition) -> String {
        heap.to_string()
    }

    fn misreading(&self) -> Option<Misreading<HeapGame>> {
        Some(Misreading {
            meant: |heap, left| i64::from(heap.state()).saturating_sub(left),
            advice: "the moves look like the marbles left, but a move is the marbles taken",
            adapter_option: "--returns left",
        })
    }

    fn flags_allowing(&self, answers: &[(HeapPosition, Move)]) -> Option<String> {
        let taken = |&(heap, answer): &(HeapPosition, Move)| Taken {
            amount: answer.as_offered(),
            from: heap.state(),
        };
        let HeapRules { take, last } = *self.game.rules();
        amounts::flags_allowing(&Vec::from_iter(answers.iter().map(taken)), take, last)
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

impl TableReading<HeapGame> for HeapKit {
    fn read_position(&self, cell: &dyn TableCell) -> Result<HeapPosition, String> {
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
    ) -> Result<PositionsRead<HeapGame>, PositionsError> {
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
        _: HeapPosition,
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

    fn is_ever_legal(&self, _: HeapPosition, taken: Move) -> bool {
        taken.number() >= 1
    }

    fn is_implied(&self, heap: HeapPosition, taken: Move) -> bool {
        heap.rules().last == Last::Loses && heap.state() == 1 && taken.number() == 1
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
