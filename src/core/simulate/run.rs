//! The options of a run of games.

use std::fmt;
use std::ops::ControlFlow;

use crate::core::error::Error;

/// Which engine plays. They all give the same games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Engine {
    /// The fastest one for this CPU and this number of games.
    #[default]
    Auto,
    /// As `Auto`, but with only the instructions that every CPU of this architecture has.
    Portable,
    /// The one that asks the strategies for every move.
    Plain,
}

/// How many games to play, and how.
#[derive(Clone, Copy)]
#[must_use]
pub struct Run<'a> {
    pub(crate) games: u64,
    pub(crate) seed: u64,
    pub(crate) engine: Engine,
    progress: &'a (dyn Fn(u64) -> ControlFlow<()> + Sync),
}

impl<'a> Run<'a> {
    /// This many games, with seed 1.
    pub fn new(games: u64) -> Self {
        Self { games, seed: 1, engine: Engine::Auto, progress: &|_| ControlFlow::Continue(()) }
    }

    /// Each seed gives other games, unrelated to those of any other seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Chooses the engine.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Calls `progress`, often and from any thread, with the number of games just finished,
    /// which may be 0. If it breaks, the run ends with [`Error::Cancelled`].
    pub fn progress(self, progress: &'a (dyn Fn(u64) -> ControlFlow<()> + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// Reports finished games to the progress callback.
    pub(crate) fn played(&self, games: u64) -> Result<(), Error> {
        match (self.progress)(games) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Cancelled),
        }
    }
}

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut run = f.debug_struct("Run");
        run.field("games", &self.games).field("seed", &self.seed).field("engine", &self.engine);
        run.finish_non_exhaustive()
    }
}
