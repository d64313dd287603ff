//! Strategies: functions from a position to a weighted set of moves.
//!
//! Everything else is written once against that idea. Drawing from the set plays a game, summing
//! over it gives exact odds, and searching through it proves or refutes a claim.

mod choice;
mod divider;
mod interface;
mod matchup;
mod minimax;
mod natural;
mod noisy;
mod random;
mod span;
mod table;
mod weights;

pub use choice::Choice;
pub(crate) use divider::Divider;
pub use interface::Strategy;
pub use matchup::Matchup;
pub use minimax::Minimax;
pub use natural::Natural;
pub use noisy::Noisy;
pub use random::Random;
pub use table::Table;
pub use weights::Weights;
