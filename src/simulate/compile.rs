//! Turns a matchup's graph into one flat table that knows nothing of the game.

use std::hint::select_unpredictable;

use super::lockstep::ending_code;
use super::uneven::Guide;
use crate::game::{Game, Outcome};
use crate::graph::{Graph, Node};

/// What comes next in a game: a real choice among consecutive slots, or its end.
///
/// It is packed into one word, so that a large table misses the cache less: from the lowest bit,
/// the first slot (32 bits), the count (30), and the ending (2).
#[derive(Clone, Copy)]
pub(super) struct Next(u64);

impl Next {
    fn choose(first: u32, count: u32) -> Self {
        Self(u64::from(first) | u64::from(count) << 32)
    }

    fn end(outcome: Outcome) -> Self {
        Self(u64::from(ending_code(outcome)) << 62)
    }

    /// Where a game ends, goes on to the first choice of the next one.
    #[inline(always)]
    pub fn restarting_at(self, opening: Self) -> Self {
        Self(self.0 | select_unpredictable(self.ending() == 0, 0, opening.0))
    }

    #[inline(always)]
    pub fn first(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        (self.0 >> 32) as u32 & ((1 << 30) - 1)
    }

    /// The [`ending_code`] of a game that ends here, or 0.
    #[inline(always)]
    pub fn ending(self) -> u32 {
        (self.0 >> 62) as u32
    }
}

/// A slot is a move; it holds what comes next once all forced moves have been followed.
pub(super) struct Compiled {
    pub slots: Vec<Next>,
    /// One for each slot, or none if no choice is weighted.
    pub guides: Vec<Guide>,
    /// The last slots are the starts, so that drawing the start is just the first choice.
    first_start: u32,
}

impl Compiled {
    pub fn new<G: Game>(graph: &Graph<'_, G>) -> Self {
        let mut nexts: Vec<Next> = Vec::with_capacity(graph.nodes.len());
        for node in &graph.nodes {
            nexts.push(match node {
                // Only slots that no choice covers lead here.
                Node::Illegal => Next::end(Outcome::Draw),
                Node::Ended(outcome) => Next::end(*outcome),
                Node::Open(fork) => match graph.successors(fork) {
                    &[forced] => nexts[forced as usize],
                    successors => Next::choose(fork.first_link, successors.len() as u32),
                },
            });
        }
        let slots = graph.links.iter().chain(&graph.roots).map(|&node| nexts[node as usize]);
        let slots: Vec<Next> = slots.collect();

        let mut guides = Vec::new();
        for (fork, weights) in graph.forks().filter_map(|it| Some((it, it.choice.uneven()?))) {
            guides.extend((guides.len()..slots.len()).map(Guide::even));
            guides.splice(fork.links(), Guide::of(weights, fork.first_link).collect::<Vec<_>>());
        }
        Self { slots, guides, first_start: graph.links.len() as u32 }
    }

    /// The first choice of games that begin at one start, or at any of them.
    pub fn opening(&self, start: Option<usize>) -> Next {
        let first = self.first_start + start.unwrap_or(0) as u32;
        let count = if start.is_some() { 1 } else { self.slots.len() as u32 - first };
        match self.slots[first as usize] {
            next if count == 1 && next.ending() == 0 => next,
            // With one start and no real choice, every game is the same and takes one step.
            _ => Next::choose(first, count),
        }
    }
}
