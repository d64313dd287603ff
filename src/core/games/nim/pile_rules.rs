//! Nim with several piles.

use std::fmt;

use super::heap_rules::HeapRules;
use super::heaps::Heaps;
use super::last::Last;
use super::pile_lanes::PileLanes;
use super::take::Take;
use crate::core::error::RulesError;
use crate::core::game::{Habit, Move, Moves, Rules, SideBySide, Value};
use crate::core::text::{grouped, join};

pub(super) const MOST_PILES: usize = 16;

/// Nim with several piles, of which a move takes from one.
///
/// The legal moves of a position are numbered from 1: by pile, and then by amount. So a number
/// means another move in another position; [`meaning`](Self::meaning) and
/// [`taking`](Self::taking) translate.
///
/// ```
/// use nimtris::{Last, PileRules, Solver, Take, Variant};
///
/// let rules = PileRules::new(Take::ANY, Last::Wins, 3)?;
/// let piles = rules.piles(&[3, 4, 5])?;
/// let best = Solver::<Variant<PileRules>>::new().best_moves(Variant::new(rules).position(piles));
/// assert_eq!(rules.meaning(piles, best[0]), Some((0, 2)));
/// # Ok::<(), nimtris::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PileRules {
    each_pile: HeapRules,
    count: u32,
    /// The bits of a [`Piles`] that each pile has.
    bits: u32,
}

/// The sizes of the piles, in one word. The [`PileRules`] pack and unpack them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piles(u64);

impl PileRules {
    /// The rules for this many piles.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 16 piles.
    pub fn new(take: Take, last: Last, piles: usize) -> Result<Self, RulesError> {
        if !(1..=MOST_PILES).contains(&piles) {
            return Err(RulesError(format!(
                "there are {piles} piles; the limit is 1 to {MOST_PILES}"
            )));
        }
        let count = piles as u32;
        Ok(Self { each_pile: HeapRules::new(take, last), count, bits: (u64::BITS / count).min(20) })
    }

    /// The amounts that may be taken from a pile.
    pub fn take(&self) -> Take {
        self.each_pile.take
    }

    /// Who wins.
    pub fn last(&self) -> Last {
        self.each_pile.last
    }

    /// The state with piles of these sizes.
    ///
    /// # Errors
    ///
    /// If the rules have another number of piles, or a pile is too large. The piles share 64 bits,
    /// so each of three may have 1,000,000 marbles, each of eight 255, and each of sixteen 15.
    pub fn piles(&self, sizes: &[u32]) -> Result<Piles, RulesError> {
        let count = self.count;
        if sizes.len() != count as usize {
            return Err(RulesError(format!("there must be {count} piles, not {}", sizes.len())));
        }
        let limit = Heaps::LARGEST.min(self.largest_size());
        let mut packed = 0;
        for &size in sizes {
            if size > limit {
                return Err(RulesError(format!(
                    "a pile of {size} is past the limit of {} marbles for each of {count} piles",
                    grouped(limit)
                )));
            }
            packed = packed << self.bits | u64::from(size);
        }
        Ok(Piles(packed))
    }

    /// The size of each pile.
    #[inline]
    pub fn sizes(&self, piles: Piles) -> impl Iterator<Item = u32> {
        (0..self.count).map(move |pile| (piles.0 >> self.shift(pile)) as u32 & self.largest_size())
    }

    /// The pile, counted from 0, and the amount that a move takes; or `None` if it is illegal.
    #[inline]
    pub fn meaning(&self, piles: Piles, chosen: Move) -> Option<(usize, u32)> {
        let mut index = chosen.number().checked_sub(1)?;
        for (pile, size) in self.sizes(piles).enumerate() {
            let amounts = self.take().from_heap(size);
            if index < amounts.len() {
                return Some((pile, amounts.nth(index).number()));
            }
            index -= amounts.len();
        }
        None
    }

    /// The move that takes an amount from a pile, counted from 0; or `None` if that is illegal.
    pub fn taking(&self, piles: Piles, pile: usize, amount: u32) -> Option<Move> {
        let amounts = self.take().from_heap(self.sizes(piles).nth(pile)?);
        let index = amounts.index_of(Move::new(amount))?;
        let earlier = self.sizes(piles).take(pile).map(|size| self.take().from_heap(size).len());
        Some(Move::new(earlier.sum::<u32>() + index + 1))
    }

    #[inline]
    fn largest_size(&self) -> u32 {
        (1 << self.bits) - 1
    }

    /// The first pile has the highest bits.
    #[inline]
    fn shift(&self, pile: u32) -> u32 {
        (self.count - 1 - pile) * self.bits
    }
}

impl Rules for PileRules {
    type State = Piles;

    const IS_OURS: bool = true;

    #[inline]
    fn code(&self, piles: Piles) -> u64 {
        piles.0
    }

    #[inline]
    fn ended(&self, piles: Piles) -> Option<Value> {
        let largest = self.sizes(piles).max().unwrap_or(0);
        self.last().ended(self.take(), largest, self.sizes(piles).sum())
    }

    #[inline]
    fn legal(&self, piles: Piles) -> Moves {
        Moves::range(1..=self.sizes(piles).map(|size| self.take().from_heap(size).len()).sum())
    }

    #[inline]
    fn play_unchecked(&self, piles: Piles, chosen: Move) -> Piles {
        let (pile, amount) = self.meaning(piles, chosen).expect("the move is legal");
        Piles(piles.0 - (u64::from(amount) << self.shift(pile as u32)))
    }

    fn size_from(&self, piles: Piles) -> Option<u64> {
        // Either seat may face any smaller piles, which have about half the moves on average.
        let mut positions: u64 = 2;
        for size in self.sizes(piles) {
            positions = positions.saturating_mul(u64::from(size) + 1);
        }
        Some(positions.saturating_mul(1 + u64::from(self.legal(piles).len()).div_ceil(2)))
    }

    fn side_by_side(&self, start: Piles, habits: [Habit; 2]) -> Option<Box<dyn SideBySide>> {
        Some(Box::new(PileLanes::new(self, start, habits)?))
    }

    fn write(&self, piles: Piles, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&join(self.sizes(piles), "+"))
    }
}

impl crate::core::game::Decode for PileRules {
    #[inline]
    fn state(&self, code: u64) -> Piles {
        Piles(code)
    }
}

/// `take=any last=loses`.
impl fmt::Display for PileRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.each_pile.fmt(f)
    }
}
