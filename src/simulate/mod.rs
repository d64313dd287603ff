//! Playing many seeded games.
//!
//! Two engines play the very same games. [`plain`] asks the strategies move by move. The fast one
//! turns the matchup into a table ([`compile`]) and walks many games through it side by side
//! ([`lockstep`]).

mod compile;
mod count;
mod lockstep;
mod narrow;
pub(crate) mod plain;
mod records;
mod run;
mod simulator;
mod tally;
mod uneven;
mod until_error;
mod wide;

pub use count::{simulate, simulate_by_start};
pub use records::{find_game, games, replay};
pub use run::{Engine, Run};
pub(crate) use simulator::Simulator;
pub use tally::{Interval, Tally};
pub(crate) use until_error::until_error;
