//! Playing many seeded games.
//!
//! Two engines play the very same games. [`plain`] asks the strategies move by move. [`fast`] turns
//! the matchup into a table, and walks many games through it side by side.

mod count;
mod fast;
pub(crate) mod plain;
mod records;
mod run;
mod simulator;
mod tally;
mod until_error;

pub use count::{simulate, simulate_by_start};
pub use records::{find_game, games, replay};
pub use run::{Engine, Run};
pub use tally::{Interval, Tally};
pub(crate) use until_error::until_error;
