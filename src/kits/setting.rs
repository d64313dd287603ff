//! How results name what was played: the game, its starts, its positions and its moves.

use std::fmt;

use super::about::About;
use crate::core::any_game::Position;
use crate::text::list;

/// A game, its rules and its starts.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub game: &'static About,
    /// As the `rules` field has them.
    pub rules: String,
    pub has_classic_rules: bool,
    pub starts: StartNames,
}

/// A set of starts. A game that always starts alike leaves all of this empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct StartNames {
    /// For the `heaps` field of results: `10..20|63`.
    pub field: String,
    /// For the `from` field: a board that is not empty.
    pub from: String,
    /// For a sentence: `10 to 20` and `63`.
    pub parts: Vec<String>,
    /// What may stand before the parts: `heaps`.
    pub noun: &'static str,
    /// What may stand after them: `marbles`.
    pub unit: &'static str,
}

impl StartNames {
    /// Starts that are named as they are spelt.
    pub(super) fn spelt(starts: impl Iterator<Item = Position>) -> Self {
        let parts: Vec<String> = starts.map(|start| start.to_string()).collect();
        Self { from: parts.join("|"), parts, noun: "from", ..Self::default() }
    }

    /// `15, 31 or 63`, with `last` before the final part.
    pub fn in_words(&self, last: &str) -> String {
        list(&self.parts, last)
    }
}

/// A position or a move as results give it: a heap is a number, and a board is text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    Number(i64),
    Text(String),
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
