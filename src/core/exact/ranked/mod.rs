//! Exact work on a game that is too large for a graph, but has a
//! [`Ranking`](crate::core::game::Ranking).
//!
//! Results are kept in an array for each layer. A position's result depends only on the next
//! layer, so all threads can work on one layer at once, and their number changes nothing. Chances
//! are floats.

mod audit;
mod exploiter;
mod forward;
mod layers;
mod move_set;
mod odds;
mod reach;
mod solution;
#[cfg(test)]
mod tests;

pub(super) use audit::audit;
pub(super) use exploiter::exploiting_table;
pub(super) use forward::{census, endings};
pub(super) use layers::Layers;
pub(super) use move_set::RankedTable;
pub(super) use odds::{odds, odds_by_first_move};
pub(super) use reach::Reach;
pub(super) use solution::RankedSolution;
