//! A move, and a set of moves that needs no allocation.

use std::fmt;
use std::ops::RangeInclusive;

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
    #[cfg(feature = "study")]
    pub(crate) const fn offered(number: i64) -> Self {
        Self(number)
    }

    #[cfg(feature = "study")]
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
pub struct Moves {
    /// The moves as bits, or 0 if they are the range of `len` moves from `first` on.
    bits: u64,
    first: u32,
    len: u32,
}

impl Moves {
    /// A single move.
    #[inline]
    pub fn one(only: Move) -> Self {
        Self { bits: 0, first: only.number(), len: 1 }
    }

    /// The moves whose numbers are in the range.
    #[inline]
    pub fn range(numbers: RangeInclusive<u32>) -> Self {
        let (first, last) = numbers.into_inner();
        let len = if first > last { 0 } else { (last - first).saturating_add(1) };
        Self { bits: 0, first, len }
    }

    /// The moves whose bits are set: bit 5 stands for move 5.
    #[inline]
    pub fn mask(bits: u64) -> Self {
        Self { bits, first: 0, len: bits.count_ones() }
    }

    /// The set of these ascending, distinct moves, if it has one of the two shapes.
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
        self.len
    }

    /// Whether there is no move.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// Whether the move is in the set.
    #[inline]
    pub fn contains(self, wanted: Move) -> bool {
        let first = i64::from(self.first);
        match self.bits {
            0 => (first..first + i64::from(self.len)).contains(&wanted.0),
            bits => (0..64).contains(&wanted.0) && bits >> wanted.0 & 1 == 1,
        }
    }

    /// The moves, in ascending order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Move> + Clone {
        (0..self.len).map(move |index| self.nth(index))
    }

    /// The move at an index below [`len`](Self::len).
    #[inline]
    pub(crate) fn nth(self, index: u32) -> Move {
        if self.bits == 0 {
            return Move::new(self.first + index);
        }
        let mut rest = self.bits;
        for _ in 0..index {
            // Clears the lowest bit that is set.
            rest &= rest - 1;
        }
        Move::new(rest.trailing_zeros())
    }

    /// Whether every move of this non-empty set is in `other`. Ranges take constant time.
    pub(crate) fn is_within(self, other: Self) -> bool {
        match other.bits {
            0 => other.contains(self.nth(0)) && other.contains(self.nth(self.len - 1)),
            _ => self.iter().all(|member| other.contains(member)),
        }
    }
}
