//! In Nim a position is the heap, and a move is the marbles taken.

use super::kit::NimKit;
use crate::game::Move;
use crate::games::{Heap, Heaps, Nim};
use crate::kits::{Misreading, Notation, Spelling, TableCell, TableReading};
use crate::text::grouped;

impl Notation<Nim> for NimKit {
    fn spell_position(&self, heap: Heap) -> Spelling {
        Spelling::Number(heap.marbles().into())
    }

    fn name_move(&self, _: Heap, taken: Move) -> String {
        format!("taking {taken}")
    }

    fn why_illegal(&self, heap: Heap, taken: Move) -> String {
        let allowed = match heap.marbles() / 2 {
            0 | 1 => "only 1".to_owned(),
            most => format!("1 to {most}"),
        };
        format!("{taken} cannot be taken from heap {heap}; the rules allow {allowed}")
    }

    fn tell_bot(&self, heap: Heap) -> String {
        heap.to_string()
    }

    fn misreading(&self) -> Misreading<Nim> {
        Misreading {
            meant: |heap, left| i64::from(heap.marbles()).saturating_sub(left),
            advice: "the moves look like the marbles left, but a move is the marbles taken",
            adapter_option: "--returns left",
        }
    }
}

impl TableReading<Nim> for NimKit {
    fn read_position(&self, cell: &dyn TableCell) -> Result<Heap, String> {
        let marbles = cell.whole()?;
        match u32::try_from(marbles).ok().and_then(Heap::new) {
            Some(heap) if heap.marbles() <= Heaps::LARGEST => Ok(heap),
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

    fn is_ever_legal(&self, taken: Move) -> bool {
        taken.number() >= 1
    }

    fn is_implied(&self, heap: Heap, taken: Move) -> bool {
        heap.marbles() == 1 && taken.number() == 1
    }

    fn skipped_rows(&self) -> &'static str {
        "finished games or more than half of the heap"
    }

    /// Any count of marbles left is also a count that can be taken.
    fn skipping_hides_misreading(&self) -> bool {
        true
    }
}
