//! From a name that the user gave to something that plays: a built-in strategy, a policy table or
//! a user's program.

mod bot;
mod error;
mod labels;
mod loading;
mod names;
mod pair;
mod paths;
mod player;
mod policy;
mod sampling_progress;
mod spec;

pub(crate) use error::PlayerError;
pub(crate) use labels::parse_players;
pub(crate) use loading::{IllegalMoves, Loading};
pub(crate) use pair::Pair;
pub(crate) use player::Player;
pub(crate) use spec::Spec;
