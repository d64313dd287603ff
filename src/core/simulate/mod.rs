//! Playing many seeded games.
//!
//! Four engines play the very same games. [`plain`] asks the strategies move by move. [`fast`] turns
//! the matchup into a table, and walks many games through it side by side. Where the [`forecast`]
//! is that a table would cost too much, [`rounds`] plays in vectors if the rules can, and [`direct`]
//! plays a few random games side by side under any rules.

mod batches;
mod direct;
mod fast;
mod forecast;
mod listing;
pub(crate) mod plain;
mod progress;
mod results;
mod rounds;
mod run;
mod simulator;
mod tally;
mod uncompiled;

pub(crate) use batches::Batches;
pub(crate) use listing::{GameList, Lister, lister};
pub use results::{find_game, games, replay, simulate, simulate_by_start};
pub use run::{Engine, Run};
pub(crate) use simulator::{Simulator, until_error};
pub use tally::{Interval, Tally};
pub(crate) use uncompiled::{RulesEngine, Uncompiled, by_the_rules};
