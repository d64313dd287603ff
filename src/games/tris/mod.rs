//! Tris, or tic-tac-toe: players mark cells in turn.

mod exploiter;
mod perfect;
mod rules;
mod weighted_product;

pub use rules::{Board, Cell, Mark, ParseBoardError, Tris};
pub use weighted_product::WeightedProduct;
