//! Picks an engine for a matchup, and shares its games out among the threads.

use std::borrow::Cow;

use rayon::prelude::*;

use super::fast::{self, BATCH, Compiled, PlayBatch};
use super::plain::Games;
use super::run::{Engine, Run};
use super::tally::Tally;
use crate::dice::BLOCK;
use crate::error::Error;
use crate::game::{Game, Outcome, Record, Starts};
use crate::graph::{Graph, SIZE_LIMIT};
use crate::strategy::Matchup;

/// The most batches that rayon may hand to a thread in one piece.
const BATCHES_PER_PIECE: usize = 4;

/// So few games would leave most lanes of the kernel idle, and the plain engine is as quick.
const FEW_GAMES: u64 = 2 * BLOCK;

/// Starts are played in groups, so that every thread has work even if each has a single batch.
const STARTS_AT_ONCE: usize = 256;

/// A graph of this size is built in a few milliseconds, so it is always worth trying.
const SMALL_GRAPH: u64 = 100_000;
/// About how many nodes and links can be compiled in the time of one plain game.
const GRAPH_PER_GAME: u64 = 4;

pub(crate) struct Simulator<'a, G: Game> {
    matchup: Matchup<'a, G>,
    compiled: Option<Compiled>,
}

impl<'a, G: Game> Simulator<'a, G> {
    /// Compiles the matchup, unless that would take longer than playing `games` plainly.
    pub fn new(matchup: &Matchup<'a, G>, engine: Engine, games: u64) -> Result<Self, Error> {
        if engine == Engine::Plain {
            return Ok(Self { matchup: *matchup, compiled: None });
        }
        let limit = games.saturating_mul(GRAPH_PER_GAME).clamp(SMALL_GRAPH, SIZE_LIMIT as u64);
        let compiled = match Graph::new(matchup, limit as usize) {
            Ok(graph) => Some(Compiled::new(&graph)),
            Err(Error::TooLarge { .. }) => None,
            Err(error) => return Err(error),
        };
        Ok(Self { matchup: *matchup, compiled })
    }

    pub fn tally(&self, run: &Run) -> Result<Tally, Error> {
        play_all(&self.batches(None, run), run)
    }

    /// For each start in turn, the run that it would have on its own. It compiles once for all.
    pub fn tally_by_start(
        matchup: &Matchup<'a, G>,
        run: Run<'a>,
    ) -> Result<impl Iterator<Item = Result<Tally, Error>> + use<'a, G>, Error> {
        let starts = matchup.starts().positions().len();
        let simulator = Self::new(matchup, run.engine, run.games.saturating_mul(starts as u64))?;
        Ok((0..starts).step_by(STARTS_AT_ONCE).flat_map(move |first| {
            let group = (first..starts.min(first + STARTS_AT_ONCE)).into_par_iter();
            let tally = |start| play_all(&simulator.batches(Some(start), &run), &run);
            group.map(tally).collect::<Vec<_>>()
        }))
    }

    /// The first game of the run with this outcome, and its number.
    pub fn find(&self, outcome: Outcome, run: &Run) -> Result<Option<(u64, Record<G>)>, Error> {
        let Some(batch) = self.first_batch_with(outcome, run)? else { return Ok(None) };
        let mut games = Games::skipping(&self.matchup, run.seed, batch * BATCH)?;
        for number in batch * BATCH + 1..=run.games {
            let record = games.record()?;
            if record.outcome() == Some(outcome) {
                return Ok(Some((number, record)));
            }
        }
        Ok(None)
    }

    fn first_batch_with(&self, outcome: Outcome, run: &Run) -> Result<Option<u64>, Error> {
        let play_batch = self.batches(None, run);
        let ends_the_search = |batch: usize| match play_one(&play_batch, batch as u64, run) {
            Ok(tally) if tally.count(outcome) == 0 => None,
            Ok(_) => Some(Ok(batch as u64)),
            Err(error) => Some(Err(error)),
        };
        let every_batch = (0..batch_count(run)).into_par_iter().by_exponential_blocks();
        every_batch.find_map_first(ends_the_search).transpose()
    }

    /// The fastest way to play batches from the start with this index, or from all the starts.
    fn batches(&self, start: Option<usize>, run: &Run) -> PlayBatch<'_> {
        let all_starts = self.matchup.starts();
        let starts = match start {
            Some(index) => Cow::Owned(Starts::one(all_starts.positions()[index])),
            None => Cow::Borrowed(all_starts),
        };
        let seed = run.seed;
        if let Some(compiled) = &self.compiled
            && run.games > FEW_GAMES
        {
            return fast::batches(compiled, start, starts.stream(seed), run);
        }
        Box::new(move |batch, games| {
            Games::skipping(&self.matchup.starting(&starts), seed, batch * BATCH)?.tally(games)
        })
    }
}

/// Where a `usize` is too small for it, no run could get that far in a lifetime.
fn batch_count(run: &Run) -> usize {
    run.games.div_ceil(BATCH).try_into().unwrap_or(usize::MAX)
}

fn play_one(play_batch: &PlayBatch, batch: u64, run: &Run) -> Result<Tally, Error> {
    let games = (run.games - batch * BATCH).min(BATCH);
    let tally = play_batch(batch, games)?;
    run.played(games)?;
    Ok(tally)
}

fn play_all(play_batch: &PlayBatch, run: &Run) -> Result<Tally, Error> {
    // Left to itself rayon cuts a few large pieces, and a thread that is held up ends alone.
    (0..batch_count(run))
        .into_par_iter()
        .with_max_len(BATCHES_PER_PIECE)
        .map(|batch| play_one(play_batch, batch as u64, run))
        .try_reduce(Tally::default, |a, b| Ok(a + b))
}
