//! Why some rules cannot be played.

/// What is wrong with some rules, with a position under them, or with the text of either.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(pub(crate) String);
