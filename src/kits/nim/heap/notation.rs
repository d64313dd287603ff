//! With one heap, a position is its marbles, and a move is the marbles taken.

use super::kit::{HeapGame, HeapKit, HeapPosition};
use crate::game::{Game, Move};
use crate::games::{HeapRules, Heaps, Last, Take};
use crate::kits::nim::amounts::{self, Taken};
use crate::kits::{Misreading, Notation, Spelling, TableCell, TableReading};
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

impl TableReading<HeapGame> for HeapKit {
    fn read_position(&self, cell: &dyn TableCell) -> Result<HeapPosition, String> {
        let marbles = match cell.whole() {
            Ok(marbles) => marbles,
            Err(why) if cell.text().contains('+') => return Err(why + "; for piles, give --piles"),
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
