//! Players that can only be asked, such as a bot or a search that uses random numbers.
//!
//! A strategy states the chance of each of its moves. An [`Agent`] gives one move at a time, so it
//! either plays live, in a [`Match`], or is [sampled](sample()) into a table for exact work.

mod ask;
mod frontier;
mod live_game;
mod matches;
mod mcts;
mod noisy;
mod sample;
mod threads;

pub use ask::{Agent, Contestant};
#[cfg(feature = "python")]
pub(crate) use frontier::Frontier;
pub(crate) use live_game::LiveGame;
pub use matches::Match;
pub use mcts::Mcts;
pub(crate) use sample::{Answers, Halves, Sampler, SamplingError, Watcher};
pub use sample::{Sampling, sample};
