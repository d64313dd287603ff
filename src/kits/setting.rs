//! How results name what was played.

use super::about::About;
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
    /// `15, 31 or 63`, with `last` before the final part.
    pub fn in_words(&self, last: &str) -> String {
        list(&self.parts, last)
    }
}
