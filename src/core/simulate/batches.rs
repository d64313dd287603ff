//! Shares the games of a run out among the threads, a batch of blocks at a time.

use rayon::prelude::*;

use super::progress::Progress;
use super::run::Run;
use super::tally::Tally;
use crate::core::dice::BLOCK;
use crate::core::error::Error;
use crate::core::game::Outcome;

/// The most batches that rayon may hand to a thread in one piece.
const BATCHES_PER_PIECE: usize = 4;

/// Plays one batch, given its first block and how many games it has.
type Play<'a> = dyn Fn(u64, u64, &mut Progress) -> Result<Tally, Error> + Sync + 'a;

/// An engine that is ready to play any batch of a run.
pub(crate) struct Batches<'a> {
    blocks_per_batch: u64,
    play: Box<Play<'a>>,
}

impl<'a> Batches<'a> {
    pub fn new(
        blocks_per_batch: u64,
        play: impl Fn(u64, u64, &mut Progress) -> Result<Tally, Error> + Sync + 'a,
    ) -> Self {
        Self { blocks_per_batch, play: Box::new(play) }
    }

    pub fn play_all(&self, run: &Run) -> Result<Tally, Error> {
        let play = &*self.play;
        let blocks = self.blocks_per_batch;
        // Left to itself rayon cuts a few large pieces, and a thread that is held up ends alone.
        self.numbers(run)
            .with_max_len(BATCHES_PER_PIECE)
            .map(|batch| play_one(play, batch as u64 * blocks, blocks, run))
            .try_reduce(Tally::default, |a, b| Ok(a + b))
    }

    /// The block that begins the first batch in which some game has this outcome.
    pub fn first_with(&self, outcome: Outcome, run: &Run) -> Result<Option<u64>, Error> {
        let play = &*self.play;
        let blocks = self.blocks_per_batch;
        let ends_the_search = |batch: usize| {
            let first_block = batch as u64 * blocks;
            match play_one(play, first_block, blocks, run) {
                Ok(tally) if tally.count(outcome) == 0 => None,
                Ok(_) => Some(Ok(first_block)),
                Err(error) => Some(Err(error)),
            }
        };
        self.numbers(run).by_exponential_blocks().find_map_first(ends_the_search).transpose()
    }

    fn numbers(&self, run: &Run) -> rayon::range::Iter<usize> {
        let count = run.games.div_ceil(self.blocks_per_batch * BLOCK);
        // Where a `usize` is too small for it, no run could get that far in a lifetime.
        (0..count.try_into().unwrap_or(usize::MAX)).into_par_iter()
    }
}

fn play_one(play: &Play, first_block: u64, blocks: u64, run: &Run) -> Result<Tally, Error> {
    let games = (run.games - first_block * BLOCK).min(blocks * BLOCK);
    let mut progress = Progress::new(run);
    let tally = play(first_block, games, &mut progress)?;
    progress.report(games)?;
    Ok(tally)
}
