//! What a game is: the trait, and the values that go with it.

mod moves;
mod outcome;
mod record;
mod rules;
mod solver;
mod starts;

pub use moves::{Move, Moves};
pub use outcome::{Outcome, Seat, Value};
pub use record::{Record, Turn};
pub(crate) use rules::CountdownCheck;
pub use rules::Game;
pub use solver::Solver;
pub use starts::Starts;
