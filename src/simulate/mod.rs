//! Playing many seeded games.
//!
//! Two engines play the very same games. [`plain`] asks the strategies move by move. The fast one
//! turns the matchup into a table ([`compile`]) and walks many games through it side by side
//! ([`lockstep`]).

mod compile;
mod lockstep;
mod narrow;
pub(crate) mod plain;
mod simulator;
mod tally;
mod uneven;
mod wide;

use std::fmt;
use std::num::NonZeroU64;
use std::ops::ControlFlow;

pub(crate) use simulator::Simulator;
pub use tally::{Interval, Tally};

use crate::error::Error;
use crate::game::{Game, Record};
use crate::strategy::Matchup;

/// Which engine plays. They all give the same games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// Calls `progress`, often and from any thread, with the number of games just finished.
    /// If it breaks, the run ends with [`Error::Cancelled`].
    pub fn progress(self, progress: &'a (dyn Fn(u64) -> ControlFlow<()> + Sync)) -> Self {
        Self { progress, ..self }
    }

    pub(crate) fn played(&self, games: u64) -> Result<(), Error> {
        (self.progress)(games).continue_value().ok_or(Error::Cancelled)
    }
}

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut run = f.debug_struct("Run");
        run.field("games", &self.games).field("seed", &self.seed).field("engine", &self.engine);
        run.finish_non_exhaustive()
    }
}

/// Plays the games of a run, on rayon's current thread pool, and counts how they end.
///
/// The result depends only on the matchup, the seed and the number of games, and a short run is
/// the beginning of a long one.
///
/// ```
/// use nimtris::{Board, Matchup, Outcome, Random, Run, Starts, WeightedProduct, simulate};
///
/// let starts = Starts::one(Board::EMPTY);
/// let matchup = Matchup::new(&WeightedProduct, &Random, &starts);
/// let tally = simulate(&matchup, &Run::new(100_000).seed(7))?;
/// assert!((0.89..0.90).contains(&tally.rate(Outcome::FirstWins)));
/// # Ok::<(), nimtris::Error>(())
/// ```
///
/// # Errors
///
/// If a strategy has no move or an illegal one, or the run is cancelled. The fast engine finds
/// such a move wherever it can be reached, the plain one only when a game comes to it.
pub fn simulate<G: Game>(matchup: &Matchup<'_, G>, run: &Run<'_>) -> Result<Tally, Error> {
    Simulator::new(matchup, run.engine, run.games)?.tally(run)
}

/// One game of the run with this seed, counted from 1. However late the game, at most the 999
/// before it are played to reach it.
///
/// ```
/// use std::num::NonZeroU64;
/// use nimtris::{Heaps, Matchup, Random, Smart, replay};
///
/// let starts = Heaps::default().starts();
/// let number = NonZeroU64::new(1_000_000_000_000).unwrap();
/// for turn in replay(&Matchup::new(&Smart, &Random, &starts), 1, number)?.turns() {
///     println!("{} takes {} from {}", turn.seat, turn.chosen, turn.position);
/// }
/// # Ok::<(), nimtris::Error>(())
/// ```
///
/// # Errors
///
/// If a strategy has no move or an illegal one.
pub fn replay<G: Game>(
    matchup: &Matchup<'_, G>,
    seed: u64,
    game_number: NonZeroU64,
) -> Result<Record<G>, Error> {
    plain::Games::skipping(matchup, seed, game_number.get() - 1)?.record()
}
