//! The options that every player of a command is loaded with.

use std::time::Duration;

use super::table::TableOptions;
use crate::core::monitor::Monitor;

#[derive(Clone, Copy)]
pub(crate) struct Loading {
    /// Whether a table plays at random where it has no row.
    pub random_if_missing: bool,
    pub table: TableOptions,
    pub illegal_moves: IllegalMoves,
    pub move_timeout: Duration,
    pub monitor: &'static dyn Monitor,
}

/// What to do with a player that can move illegally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalMoves {
    Refuse,
    /// For an audit to find.
    Keep,
}
