//! From a name on the command line to something that plays: a built-in strategy, a policy file or
//! a user's program.

mod bot;
mod built_in;
mod error;
mod monitor;
mod pair;
mod paths;
mod player;
mod policy;
mod spec;
mod written;

pub(crate) use bot::{Sampling, Scope, on_all_threads};
pub(crate) use built_in::{BuiltIn, BuiltInRow, Roster};
pub(crate) use error::PlayerError;
pub(crate) use monitor::{Monitor, Work};
pub(crate) use pair::Pair;
pub(crate) use player::{Loading, Player};
pub(crate) use spec::Spec;
use written::Written;

/// What to do with a player that can move illegally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalMoves {
    Refuse,
    /// For an audit to find.
    Keep,
}
