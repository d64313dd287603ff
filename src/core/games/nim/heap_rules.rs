//! Nim with one heap, under any rules.

use std::fmt;

use super::last::Last;
use super::take::Take;
use crate::core::game::{Countdown, Move, Moves, Rules, Value};

/// Nim with one heap. A state is the marbles in the heap, and a move is the marbles taken.
///
/// The default is the rules of [`Nim`](crate::Nim), and gives the same games.
///
/// ```
/// use nimtris::{HeapRules, HeapSmart, Last, Matchup, Outcome, Random, Take, Variant, odds};
///
/// let game = Variant::new(HeapRules::new(Take::range(1..=3)?, Last::Loses));
/// let (smart, starts) = (HeapSmart::new(game, 21), game.start(21));
/// let odds = odds(&Matchup::new(&smart, &Random, &starts))?;
/// assert_eq!(odds.chance(Outcome::FirstWins).fraction().unwrap().to_string(), "1451/1458");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HeapRules {
    /// The amounts that may be taken.
    pub take: Take,
    /// Who wins.
    pub last: Last,
}

impl HeapRules {
    /// The rules with these amounts and this ending.
    pub fn new(take: Take, last: Last) -> Self {
        Self { take, last }
    }
}

impl Default for HeapRules {
    fn default() -> Self {
        Self::new(Take::HALF, Last::Loses)
    }
}

impl Rules for HeapRules {
    type State = u32;

    const IS_OURS: bool = true;

    const COUNTS_DOWN: bool = true;
    // Taking `n` marbles lowers the code by exactly `n`.
    const COUNTDOWN: Countdown = Countdown::Tested;

    #[inline]
    fn code(&self, marbles: u32) -> u64 {
        marbles.into()
    }

    #[inline]
    fn ended(&self, marbles: u32) -> Option<Value> {
        self.last.ended(self.take, marbles, marbles)
    }

    #[inline]
    fn legal(&self, marbles: u32) -> Moves {
        self.take.from_heap(marbles)
    }

    #[inline]
    fn play_unchecked(&self, marbles: u32, taken: Move) -> u32 {
        marbles - taken.number()
    }

    fn size_from(&self, marbles: u32) -> Option<u64> {
        let moves = self.legal(marbles);
        let unshared_moves = if moves.is_range() { 0 } else { u64::from(moves.len()) };
        // For each seat and each heap, a position and its moves.
        Some(2 * u64::from(marbles) * (2 + unshared_moves))
    }

    fn write(&self, marbles: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&marbles, f)
    }
}

impl crate::core::game::Decode for HeapRules {
    #[inline]
    fn state(&self, code: u64) -> u32 {
        code as u32
    }
}

/// `take=1..3 last=wins`.
impl fmt::Display for HeapRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "take={} last={}", self.take, self.last)
    }
}
