//! Tris, or tic-tac-toe: players mark cells in turn.

mod best_play;
mod board_lanes;
mod board_ranking;
mod board_rules;
mod board_text;
mod board_weighted_product;
mod marks;
mod priority;
mod proof;
mod rules;
mod symmetry;
mod threats;
mod weighted_product;

pub use board_rules::BoardRules;
pub use board_weighted_product::BoardWeightedProduct;
pub use marks::{Mark, Marks};
pub use priority::{Priority, PriorityRule};
pub(crate) use proof::prove_moves;
pub use rules::{Board, Cell, ParseBoardError, Tris};
pub(crate) use symmetry::Symmetries;
pub use weighted_product::WeightedProduct;
