//! Who wins a game of Nim.

use super::take::Take;
use crate::core::game::Value;

/// What becomes of the player who makes the last move of Nim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Last {
    /// The misère rule. A lone last marble is not listed as a move: the game ends before it.
    #[default]
    Loses,
    /// The normal rule.
    Wins,
}

impl Last {
    /// The result for the player to move, if the game is over. `largest` is the largest heap, and
    /// `total` all the marbles.
    #[inline]
    pub(super) fn ended(self, take: Take, largest: u32, total: u32) -> Option<Value> {
        let can_move = largest >= take.least();
        match self {
            Self::Wins if !can_move => Some(Value::Loss),
            Self::Loses if !can_move => Some(Value::Win),
            Self::Loses if total == 1 => Some(Value::Loss),
            _ => None,
        }
    }
}
