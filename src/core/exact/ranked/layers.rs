//! The positions that can follow a start, and how all threads go through a layer of them.

use std::sync::Arc;

use rayon::prelude::*;

use crate::core::error::Error;
use crate::core::exact::progress::{Progress, Step, report};
use crate::core::game::{Game, MOST_RANKED_MOVES, Place, Ranking, Seat, Starts};

/// A game with up to this many positions is left to the graph, which gives fractions. That takes
/// in the boards with 12 free cells.
const MOST_GRAPH_POSITIONS: usize = 200_000;

/// A thread takes up to this many positions at a time, and then reports its progress.
const LARGEST_CHUNK: usize = 1024;
/// A small layer is still cut into this many chunks, since a strategy may be slow to answer in it.
const FEWEST_CHUNKS: usize = 256;

pub(super) const START: Place = Place { layer: 0, rank: 0 };

#[derive(Clone)]
pub(in crate::core::exact) struct Layers<G: Game> {
    ranking: Arc<dyn Ranking<G::Position>>,
}

/// Who is to move in this layer.
pub(super) fn seat_in(layer: usize) -> Seat {
    Seat::BOTH[layer % 2]
}

impl<G: Game> Layers<G> {
    /// The layers from the only start, if the game ranks them and is too large for a graph.
    pub fn if_large(starts: &Starts<G>) -> Option<Self> {
        let &[start] = starts.positions() else { return None };
        Self::new(start).filter(|layers| layers.positions() > MOST_GRAPH_POSITIONS)
    }

    /// `None` if the game has no ranking from this start, or is already over.
    pub(super) fn new(start: G::Position) -> Option<Self> {
        if G::ended(start).is_some() {
            return None;
        }
        Some(Self { ranking: G::ranking_from(start)?.into() })
    }

    /// How many layers there are.
    pub(super) fn count(&self) -> usize {
        self.ranking.layer_sizes().len()
    }

    /// How many positions a layer has: none, past the last.
    pub(super) fn size(&self, layer: usize) -> usize {
        self.ranking.layer_sizes().get(layer).copied().unwrap_or(0)
    }

    /// How many positions there are in all.
    pub(super) fn positions(&self) -> usize {
        self.ranking.layer_sizes().iter().sum()
    }

    pub(super) fn moves_in(&self, layer: usize) -> usize {
        self.ranking.moves_in(layer)
    }

    pub(super) fn position(&self, place: Place) -> G::Position {
        self.ranking.position(place)
    }

    pub(super) fn place(&self, position: G::Position) -> Option<Place> {
        self.ranking.place(position)
    }

    /// Where each legal move of an unfinished position leads.
    #[inline(always)]
    pub(super) fn successors(&self, place: Place) -> Successors {
        let mut ranks = [0; MOST_RANKED_MOVES];
        let len = self.ranking.successors(place, &mut ranks);
        Successors { ranks, len }
    }

    /// Says that this many passes over every position are about to be made.
    pub fn announce(&self, passes: usize, progress: Progress) -> Result<(), Error> {
        report(Step::Begin((passes * self.positions()) as u64), progress)
    }

    /// A result for each position of one layer.
    pub(super) fn map<T: Clone + Default + Send>(
        &self,
        layer: usize,
        progress: Progress,
        result_at: impl Fn(Place) -> T + Sync,
    ) -> Result<Vec<T>, Error> {
        let mut results = vec![T::default(); self.size(layer)];
        let chunk_size = (results.len() / FEWEST_CHUNKS).clamp(1, LARGEST_CHUNK);
        results.par_chunks_mut(chunk_size).enumerate().try_for_each(|(index, chunk)| {
            for (offset, result) in chunk.iter_mut().enumerate() {
                *result = result_at(Place { layer, rank: index * chunk_size + offset });
            }
            report(Step::Done(chunk.len() as u64), progress)
        })?;
        Ok(results)
    }

    /// A result for every position, by layer and rank. It works back from the last layer, and
    /// gives `result_at` the results of the next one.
    pub(super) fn work_back<T: Clone + Default + Send + Sync>(
        &self,
        progress: Progress,
        result_at: impl Fn(Place, &[T]) -> T + Sync,
    ) -> Result<Vec<Vec<T>>, Error> {
        let mut results: Vec<Vec<T>> = Vec::new();
        for layer in (0..self.count()).rev() {
            let next = results.last().map_or(&[][..], Vec::as_slice);
            results.push(self.map(layer, progress, |place| result_at(place, next))?);
        }
        results.reverse();
        Ok(results)
    }

    /// The same for the results of one layer alone, so that only two are in memory at a time.
    pub(super) fn work_back_to<T: Clone + Default + Send + Sync>(
        &self,
        wanted_layer: usize,
        progress: Progress,
        result_at: impl Fn(Place, &[T]) -> T + Sync,
    ) -> Result<Vec<T>, Error> {
        let mut next = Vec::new();
        for layer in (wanted_layer..self.count()).rev() {
            next = self.map(layer, progress, |place| result_at(place, &next))?;
        }
        Ok(next)
    }
}

/// The ranks in the next layer to which some moves lead, in the order of the moves.
pub(super) struct Successors {
    ranks: [usize; MOST_RANKED_MOVES],
    len: usize,
}

impl Successors {
    #[inline]
    pub fn ranks(&self) -> &[usize] {
        &self.ranks[..self.len]
    }

    /// Leaves out the moves whose indices fail the test.
    #[inline]
    pub fn retain(&mut self, keeps: impl Fn(usize) -> bool) {
        let mut kept = 0;
        for index in 0..self.len {
            self.ranks[kept] = self.ranks[index];
            kept += usize::from(keeps(index));
        }
        self.len = kept;
    }
}
