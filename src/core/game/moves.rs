//! A move, and a set of moves that needs no allocation.

use std::fmt;
use std::ops::RangeInclusive;

use super::nth_bit::nth_bit;

/// A move, known by its number: the marbles taken in Nim, the cell (1 to 9) in Tris.
///
/// Any number can be offered as a move, since finding illegal ones is part of an audit;
/// [`Game::play`](crate::Game::play) decides whether it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(i64);

impl Move {
    /// The move with this number.
    pub const fn new(number: u32) -> Self {
        Self(number as i64)
    }

    /// The move's number.
    #[inline]
    pub fn number(self) -> u32 {
        u32::try_from(self.0).unwrap_or(0)
    }

    /// Whatever a bot or a table offers, even -1, so that an audit can show it as it was.
    pub(crate) const fn offered(number: i64) -> Self {
        Self(number)
    }

    pub(crate) const fn as_offered(self) -> i64 {
        self.0
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of moves in ascending order: either a range, or any of the numbers below 64.
///
/// ```
/// use nimtris::{Move, Moves};
///
/// let corners = Moves::mask(1 << 1 | 1 << 3 | 1 << 7 | 1 << 9);
/// assert!(corners.contains(Move::new(7)));
/// assert_eq!(Moves::range(1..=18).len(), 18);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Moves(Shape);

#[derive(Clone, Copy, Debug)]
enum Shape {
    Range {
        len: u32,
        first: u32,
    },
    Mask {
        len: u32,
        bits: u64,
    },
    /// The first `len` of some ascending numbers.
    List {
        len: u32,
        numbers: &'static Vec<u32>,
    },
}

impl Moves {
    /// A single move.
    #[inline]
    pub fn one(only: Move) -> Self {
        Self(Shape::Range { first: only.number(), len: 1 })
    }

    /// The moves whose numbers are in the range.
    #[inline]
    pub fn range(numbers: RangeInclusive<u32>) -> Self {
        let (first, last) = numbers.into_inner();
        let len = if first > last { 0 } else { (last - first).saturating_add(1) };
        Self(Shape::Range { first, len })
    }

    /// The moves whose bits are set: bit 5 stands for move 5.
    #[inline]
    pub fn mask(bits: u64) -> Self {
        Self(Shape::Mask { bits, len: bits.count_ones() })
    }

    /// Those of some ascending numbers that are at most `most`.
    #[inline]
    pub(crate) fn listed_up_to(numbers: &'static Vec<u32>, most: u32) -> Self {
        Self(Shape::List { numbers, len: numbers.partition_point(|&number| number <= most) as u32 })
    }

    /// The set of these ascending, distinct moves, if it is a range or a mask.
    pub(crate) fn from_sorted(moves: &[Move]) -> Option<Self> {
        let first = u32::try_from(moves.first()?.0).ok()?;
        let last = u32::try_from(moves.last()?.0).ok()?;
        if (last - first) as usize == moves.len() - 1 {
            return Some(Self::range(first..=last));
        }
        if last >= u64::BITS {
            return None;
        }
        let mut bits = 0;
        for member in moves {
            bits |= 1 << member.0;
        }
        Some(Self::mask(bits))
    }

    /// How many moves there are.
    #[inline]
    pub fn len(self) -> u32 {
        match self.0 {
            Shape::Range { len, .. } | Shape::Mask { len, .. } | Shape::List { len, .. } => len,
        }
    }

    /// Whether there is no move.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Whether the move is in the set.
    #[inline]
    pub fn contains(self, wanted: Move) -> bool {
        match self.0 {
            Shape::Range { first, len } => {
                (i64::from(first)..i64::from(first) + i64::from(len)).contains(&wanted.0)
            }
            Shape::Mask { bits, .. } => (0..64).contains(&wanted.0) && bits >> wanted.0 & 1 == 1,
            Shape::List { numbers, len } => {
                let listed = &numbers[..len as usize];
                listed.binary_search_by_key(&wanted, |&number| Move::new(number)).is_ok()
            }
        }
    }

    /// The moves, in ascending order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Move> + Clone {
        (0..self.len()).map(move |index| self.nth(index))
    }

    /// The move at an index below [`len`](Self::len).
    #[inline(always)]
    pub(crate) fn nth(self, index: u32) -> Move {
        match self.0 {
            Shape::Range { first, .. } => Move::new(first + index),
            Shape::Mask { bits, .. } => Move::new(nth_bit(bits, index)),
            Shape::List { numbers, .. } => Move::new(numbers[index as usize]),
        }
    }

    /// Whether the numbers of the moves have no gap.
    #[inline]
    pub(crate) fn is_range(self) -> bool {
        self.is_empty() || self.nth(self.len() - 1).0 - self.nth(0).0 == i64::from(self.len() - 1)
    }

    /// The move's index, if it is in the set.
    pub(crate) fn index_of(self, wanted: Move) -> Option<u32> {
        if let Shape::Range { first, .. } = self.0 {
            return if self.contains(wanted) { Some(wanted.number() - first) } else { None };
        }
        self.iter().position(|member| member == wanted).map(|index| index as u32)
    }

    /// Whether every move of this non-empty set is in `other`. Ranges take constant time.
    pub(crate) fn is_within(self, other: Self) -> bool {
        if let Shape::Range { .. } = other.0 {
            return other.contains(self.nth(0)) && other.contains(self.nth(self.len() - 1));
        }
        if let (Shape::Mask { bits, .. }, Shape::Mask { bits: others, .. }) = (self.0, other.0) {
            return bits & !others == 0;
        }
        self.iter().all(|member| other.contains(member))
    }
}
