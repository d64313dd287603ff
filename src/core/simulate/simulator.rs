//! Picks an engine for a matchup, and runs it.

use std::borrow::Cow;
use std::iter;
use std::num::NonZeroU64;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::batches::Batches;
use super::fast::{self, Compiled};
use super::forecast;
use super::plain::Games;
use super::progress::Progress;
use super::run::Run;
use super::tally::Tally;
use super::uncompiled::Uncompiled;
use crate::core::dice::BLOCK;
use crate::core::error::Error;
use crate::core::game::{Game, Outcome, Record, SideBySide, Starts};
use crate::core::strategy::Matchup;

/// Starts are played in groups, so that every thread has work even if each has a single batch.
const STARTS_AT_ONCE: usize = 256;

/// About how many times as fast as the plain engine they are.
const SPEED_OF_ROUNDS: u64 = 12;

pub(crate) struct Simulator<'a, G: Game> {
    matchup: Matchup<'a, G>,
    compiled: Option<Compiled>,
    side_by_side: Option<Box<dyn SideBySide>>,
    uncompiled: Uncompiled<G>,
}

impl<'a, G: Game> Simulator<'a, G> {
    /// Compiles the matchup, unless that would take longer than playing `games` without a table.
    pub fn new(
        matchup: &Matchup<'a, G>,
        run: &Run,
        games: u64,
        uncompiled: Uncompiled<G>,
    ) -> Result<Self, Error> {
        let side_by_side = super::rounds::rules_for(matchup, run);
        // Rounds are so quick that a table must serve many more games to repay its cost.
        let worth = if side_by_side.is_some() { games / SPEED_OF_ROUNDS } else { games };
        let compiled = forecast::graph_if_it_pays(matchup, run, worth)?
            .map(|graph| Compiled::new(graph, games));
        Ok(Self { matchup: *matchup, compiled, side_by_side, uncompiled })
    }

    pub fn tally(&self, run: &Run) -> Result<Tally, Error> {
        self.batches(None, run).play_all(run)
    }

    /// For each start in turn, the run that it would have on its own. It compiles once for all.
    pub fn tally_by_start(
        matchup: &Matchup<'a, G>,
        run: Run<'a>,
        uncompiled: Uncompiled<G>,
    ) -> Result<impl Iterator<Item = Result<Tally, Error>> + use<'a, G>, Error> {
        let starts = matchup.starts().positions().len();
        let simulator =
            Self::new(matchup, &run, run.games.saturating_mul(starts as u64), uncompiled)?;
        Ok(until_error((0..starts).step_by(STARTS_AT_ONCE).flat_map(move |first| {
            let is_cancelled = AtomicBool::new(false);
            let tally = |start| {
                if is_cancelled.load(Relaxed) {
                    return Err(Error::Cancelled);
                }
                let tally = simulator.batches(Some(start), &run).play_all(&run);
                is_cancelled.fetch_or(tally == Err(Error::Cancelled), Relaxed);
                tally
            };
            let group = (first..starts.min(first + STARTS_AT_ONCE)).into_par_iter();
            group.map(tally).collect::<Vec<_>>()
        })))
    }

    /// The first game of the run with this outcome, and its number.
    pub fn find(
        &self,
        outcome: Outcome,
        run: &Run,
    ) -> Result<Option<(NonZeroU64, Record<G>)>, Error> {
        let Some(block) = self.batches(None, run).first_with(outcome, run)? else {
            return Ok(None);
        };
        let mut games = Games::from_block(&self.matchup, run.seed, block);
        let mut progress = Progress::new(run);
        for number in block * BLOCK + 1..=run.games {
            let record = games.record()?;
            if record.outcome() == Some(outcome) {
                return Ok(Some((NonZeroU64::new(number).expect("games count from 1"), record)));
            }
            // These games have been reported already.
            progress.step(|| 0)?;
        }
        Ok(None)
    }

    /// The fastest way to play batches from the start with this index, or from all the starts.
    fn batches(&self, start: Option<usize>, run: &Run) -> Batches<'_> {
        let all_starts = self.matchup.starts();
        let starts = match start {
            Some(index) => Cow::Owned(Starts::one(all_starts.positions()[index])),
            None => Cow::Borrowed(all_starts),
        };
        match (&self.compiled, &self.side_by_side) {
            (Some(compiled), _) => fast::batches(compiled, start, starts.stream(run.seed), run),
            (None, Some(rules)) => super::rounds::batches(&**rules, &starts, run),
            (None, None) => (self.uncompiled)(self.matchup, starts, run),
        }
    }
}

/// The results up to and including the first error. No later one is computed.
pub(crate) fn until_error<T, E>(
    mut results: impl Iterator<Item = Result<T, E>>,
) -> impl Iterator<Item = Result<T, E>> {
    let mut has_failed = false;
    iter::from_fn(move || {
        if has_failed {
            return None;
        }
        let result = results.next()?;
        has_failed = result.is_err();
        Some(result)
    })
}
