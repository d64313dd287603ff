//! What a game is: the trait, and the values that go with it.

mod interface;
mod moves;
mod nth_bit;
mod outcome;
mod ranking;
mod record;
mod side_by_side;
mod solver;
mod starts;
mod variant;

pub(crate) use interface::Countdown;
pub use interface::Game;
pub use moves::{Move, Moves};
pub use outcome::{Outcome, Seat, Value};
pub(crate) use ranking::{MOST_RANKED_MOVES, Place, Ranking};
pub use record::{Record, Turn};
pub(crate) use side_by_side::{
    Abreast, GAMES_ABREAST, Habit, NONE, Pick, SideBySide, count_set, mask,
};
pub use solver::Solver;
pub use starts::Starts;
pub(crate) use variant::{Decode, intern};
pub use variant::{Rules, Variant, VariantPosition};
