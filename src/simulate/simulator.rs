//! Picks an engine for a matchup, and shares its games out among the threads.

use rayon::prelude::*;

use super::compile::Compiled;
use super::lockstep::{self, LANES, Track};
use super::narrow::Narrow;
use super::plain::Games;
use super::uneven::Uneven;
use super::wide::Wide;
use super::{Engine, Run, Tally};
use crate::dice::{BLOCK, Stream};
use crate::error::Error;
use crate::game::{Game, Outcome, Record, Starts};
use crate::graph::{Graph, SIZE_LIMIT};
use crate::strategy::Matchup;

/// The games that a thread takes on at a time: one block for each lane of the kernel.
const BATCH: u64 = LANES as u64 * BLOCK;

const BATCHES_PER_PIECE: usize = 4;

/// So few games would leave most lanes of the kernel idle, and the plain engine is as quick.
const FEW_GAMES: u64 = 2 * BLOCK;

/// Starts are played in groups, so that every thread has work even if each has a single batch.
const STARTS_AT_ONCE: usize = 256;

/// A graph of this size is built in a few milliseconds, so it is always worth trying.
const SMALL_GRAPH: u64 = 100_000;
/// About how many nodes and links can be compiled in the time of one plain game.
const GRAPH_PER_GAME: u64 = 4;

/// Plays one batch, given its number and how many games it has.
type Batches<'a> = dyn Fn(u64, u64) -> Result<Tally, Error> + Sync + 'a;

pub(crate) struct Simulator<'a, G: Game> {
    matchup: Matchup<'a, G>,
    compiled: Option<Compiled>,
}

impl<'a, G: Game> Simulator<'a, G> {
    /// Compiles the matchup, unless that would take longer than playing `games` plainly.
    pub fn new(matchup: &Matchup<'a, G>, engine: Engine, games: u64) -> Result<Self, Error> {
        let limit = games.saturating_mul(GRAPH_PER_GAME).clamp(SMALL_GRAPH, SIZE_LIMIT as u64);
        let graph = (engine != Engine::Plain).then(|| Graph::new(matchup, limit as usize));
        let compiled = match graph {
            None | Some(Err(Error::TooLarge { .. })) => None,
            Some(graph) => Some(Compiled::new(&graph?)),
        };
        Ok(Self { matchup: *matchup, compiled })
    }

    pub fn tally(&self, run: &Run) -> Result<Tally, Error> {
        self.with_batches(None, run, |batches| sum(batches, run))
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
            let tally =
                |start| simulator.with_batches(Some(start), &run, |batches| sum(batches, &run));
            group.map(tally).collect::<Vec<_>>()
        }))
    }

    /// The first game of the run with this outcome, and its number.
    pub fn find(&self, outcome: Outcome, run: &Run) -> Result<Option<(u64, Record<G>)>, Error> {
        let hit = self.with_batches(None, run, |batches| {
            let search = |batch| match play(batches, batch, run) {
                Ok(tally) => (tally.count(outcome) > 0).then_some(Ok(batch)),
                Err(error) => Some(Err(error)),
            };
            let every_batch = (0..batch_count(run)).into_par_iter().by_exponential_blocks();
            every_batch.find_map_first(|batch| search(batch as u64)).transpose()
        })?;
        let Some(batch) = hit else { return Ok(None) };
        let mut games = Games::skipping(&self.matchup, run.seed, batch * BATCH)?;
        for number in batch * BATCH + 1..=run.games {
            let record = games.record()?;
            if record.outcome() == Some(outcome) {
                return Ok(Some((number, record)));
            }
        }
        Ok(None)
    }

    /// Hands `work` the fastest way to play batches from one start, or from all.
    fn with_batches<R>(&self, start: Option<usize>, run: &Run, work: impl Fn(&Batches) -> R) -> R {
        let alone = start.map(|index| Starts::one(self.matchup.starts().positions()[index]));
        let matchup = alone.as_ref().map_or(self.matchup, |start| self.matchup.starting(start));
        let stream = matchup.starts().stream(run.seed);

        let Some(compiled) = self.compiled.as_ref().filter(|_| run.games > FEW_GAMES) else {
            return work(&|batch, games| {
                Games::skipping(&matchup, run.seed, batch * BATCH)?.tally(games)
            });
        };
        let opening = compiled.opening(start);
        // The narrow track is a copy of the table, which a few games would not repay.
        let worth_copying = run.games >= compiled.slots.len() as u64;
        let (even, guides) = (Wide::new(compiled, opening), &compiled.guides[..]);
        match worth_copying.then(|| Narrow::new(compiled, opening)).flatten() {
            Some(narrow) => work(&in_lockstep(narrow, stream, run.engine)),
            None if guides.is_empty() => work(&in_lockstep(even, stream, run.engine)),
            None => work(&in_lockstep(Uneven { even, guides }, stream, run.engine)),
        }
    }
}

fn in_lockstep(
    track: impl Track + Sync,
    stream: Stream,
    engine: Engine,
) -> impl Fn(u64, u64) -> Result<Tally, Error> + Sync {
    move |batch, games| {
        let first_block = batch * LANES as u64;
        Ok(match engine {
            Engine::Portable => lockstep::walk(&track, stream, first_block, games),
            _ => lockstep::walk_fastest(&track, stream, first_block, games),
        })
    }
}

/// Where a `usize` is too small for it, no run could get that far in a lifetime.
fn batch_count(run: &Run) -> usize {
    run.games.div_ceil(BATCH).try_into().unwrap_or(usize::MAX)
}

fn play(batches: &Batches, batch: u64, run: &Run) -> Result<Tally, Error> {
    let games = (run.games - batch * BATCH).min(BATCH);
    let tally = batches(batch, games)?;
    run.played(games)?;
    Ok(tally)
}

fn sum(batches: &Batches, run: &Run) -> Result<Tally, Error> {
    // Left to itself rayon cuts a few large pieces, and a thread that is held up ends alone.
    (0..batch_count(run))
        .into_par_iter()
        .with_max_len(BATCHES_PER_PIECE)
        .map(|batch| play(batches, batch as u64, run))
        .try_reduce(Tally::default, |a, b| Ok(a + b))
}
