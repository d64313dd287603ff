//! The winning rule of one-heap Nim, under any rules.

use super::heap_rules::HeapRules;
use crate::core::game::{Move, Moves, Rules, Value, Variant, VariantPosition};
use crate::core::strategy::{Choice, Strategy};

/// Perfect play with one heap: leave a lost heap if that can be done, else take any legal amount.
///
/// It plays as [`PerfectPlay`](crate::PerfectPlay) does, but needs only the list of lost heaps, and
/// so suits heaps of any size.
///
/// ```
/// use nimtris::{HeapRules, HeapSmart, Last, Take, Variant};
///
/// let game = Variant::new(HeapRules::new(Take::HALF, Last::Wins));
/// assert_eq!(HeapSmart::new(game, 24).lost_heaps(), [0, 2, 5, 11, 23]);
/// ```
#[derive(Clone, Debug)]
pub struct HeapSmart {
    game: Variant<HeapRules>,
    largest: u32,
    /// Ascending.
    lost: Vec<u32>,
}

impl HeapSmart {
    /// Works up from an empty heap to the largest. It has no move from a larger one, or under other
    /// rules.
    pub fn new(game: Variant<HeapRules>, largest: u32) -> Self {
        let mut smart = Self { game, largest, lost: Vec::new() };
        for heap in 0..=largest {
            let is_lost = match game.rules().ended(heap) {
                Some(value) => value == Value::Loss,
                None => smart.winning_moves(heap).is_none(),
            };
            if is_lost {
                smart.lost.push(heap);
            }
        }
        smart
    }

    /// The heaps from which the player to move loses against best play, in ascending order.
    pub fn lost_heaps(&self) -> &[u32] {
        &self.lost
    }

    /// The moves that leave a lost heap, if there is any.
    fn winning_moves(&self, heap: u32) -> Option<Choice<'static>> {
        let legal = self.game.rules().legal(heap);
        let (least, most) = (legal.nth(0).number(), legal.nth(legal.len() - 1).number());
        if most - least + 1 == legal.len() {
            // With a range of amounts, the lost heaps within reach are always neighbours.
            let from = self.lost.partition_point(|&lost| lost < heap - most);
            let to = self.lost.partition_point(|&lost| lost <= heap - least);
            let (smallest, largest) = (self.lost[from..to].first()?, self.lost[from..to].last()?);
            return Some(Choice::Uniform(Moves::range(heap - largest..=heap - smallest)));
        }
        let wins = |take: &Move| self.lost.binary_search(&(heap - take.number())).is_ok();
        let winning: Vec<Move> = legal.iter().filter(wins).collect();
        match Moves::from_sorted(&winning) {
            Some(moves) => Some(Choice::Uniform(moves)),
            None if winning.is_empty() => None,
            None => Some(Choice::computed(winning.into_iter().map(|take| (take, 1)))),
        }
    }
}

impl Strategy<Variant<HeapRules>> for HeapSmart {
    fn choose(&self, position: VariantPosition<HeapRules>) -> Choice<'_> {
        let heap = position.state();
        if heap > self.largest || position != self.game.position(heap) {
            return Choice::none();
        }
        self.winning_moves(heap).unwrap_or(Choice::Uniform(self.game.rules().legal(heap)))
    }
}
