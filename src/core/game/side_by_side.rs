//! Rules that can play many games at once, each in a lane of a vector.
//!
//! These types are `pub` only because public traits mention them. No other crate can name them.

use crate::core::dice::Lanes;

/// The games of one round. Each belongs to a block of its own.
pub(crate) const GAMES_ABREAST: usize = 64;

/// A number for each game of a round. As a mask it is all ones or all zeros.
pub(crate) type Abreast = [u32; GAMES_ABREAST];

pub(crate) const NONE: Abreast = [0; GAMES_ABREAST];

/// What an engine may take for granted about a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Unknown,
    /// It always has a move, and never an illegal one.
    Legal,
    /// It takes a cell that wins, else one that blocks a win, else any legal move.
    Tactical {
        win: Pick,
        block: Pick,
    },
}

/// Which of some cells a strategy takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Never,
    /// That of the first line.
    First,
    Any,
}

impl Habit {
    pub(crate) const RANDOM: Self = Self::Tactical { win: Pick::Never, block: Pick::Never };
}

/// A start and both seats' habits, ready to be played.
pub trait SideBySide: Sync {
    /// Plays one whole game in each lane whose mask is set, and counts the outcomes in the order of
    /// [`Outcome::ALL`](crate::Outcome::ALL). A lane takes a word only at a real choice.
    fn play_round(
        &self,
        dice: &mut Lanes<GAMES_ABREAST>,
        playing: Abreast,
        is_portable: bool,
    ) -> [u32; 3];
}

#[inline(always)]
pub(crate) fn mask(is_set: bool) -> u32 {
    u32::from(is_set).wrapping_neg()
}

/// How many of the masks are set.
#[inline(always)]
pub(crate) fn count_set(masks: &Abreast) -> u32 {
    masks.iter().map(|mask| mask & 1).sum()
}
