//! Plays a matchup that has no compiled table, by applying the rules at every move.

use std::borrow::Cow;

use super::batches::Batches;
use super::direct;
use super::plain::Games;
use super::progress::Progress;
use super::run::{Engine, Run};
use super::tally::Tally;
use crate::core::dice::BLOCK;
use crate::core::error::Error;
use crate::core::game::{Game, Seat, Starts};
use crate::core::strategy::Matchup;

/// So few games leave the direct engine too little to play side by side.
const FEWEST_GAMES_SIDE_BY_SIDE: u64 = 3 * BLOCK;

/// Makes the batches of a matchup's players from these starts, as [`by_the_rules`] does.
pub(crate) type Uncompiled<G> = for<'a> fn(Matchup<'a, G>, Cow<'a, Starts<G>>, &Run) -> Batches<'a>;

pub(crate) fn by_the_rules<'a, G: Game>(
    matchup: Matchup<'a, G>,
    starts: Cow<'a, Starts<G>>,
    run: &Run,
) -> Batches<'a> {
    let engine = RulesEngine::new(&matchup, run);
    Batches::new(engine.blocks_per_batch(), move |block, games, progress| {
        engine.play(&matchup.starting(&starts), block, games, progress)
    })
}

/// The plain engine or the direct one, whichever suits a run.
#[derive(Clone, Copy)]
pub(crate) struct RulesEngine {
    seed: u64,
    engine: Engine,
}

impl RulesEngine {
    pub fn new<G: Game>(matchup: &Matchup<G>, run: &Run) -> Self {
        let is_random = Seat::BOTH.iter().all(|&seat| matchup.is_random(seat));
        let suits_direct = is_random && run.games > FEWEST_GAMES_SIDE_BY_SIDE;
        Self { seed: run.seed, engine: if suits_direct { run.engine } else { Engine::Plain } }
    }

    pub fn blocks_per_batch(self) -> u64 {
        if self.engine == Engine::Plain { 1 } else { direct::LANES as u64 }
    }

    /// Plays one batch, from the start of this block on.
    pub fn play<G: Game>(
        self,
        matchup: &Matchup<G>,
        block: u64,
        games: u64,
        progress: &mut Progress,
    ) -> Result<Tally, Error> {
        let (starts, seed) = (matchup.starts(), self.seed);
        match self.engine {
            Engine::Plain => Games::from_block(matchup, seed, block).tally(games, progress),
            Engine::Portable => direct::play(starts, seed, block, games, progress),
            Engine::Auto => direct::play_fastest(starts, seed, block, games, progress),
        }
    }
}
