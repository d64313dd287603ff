//! Every position that a matchup can reach, with each strategy asked once per position.
//!
//! The fast engine is compiled from this graph, and exact work sums and searches over it.

mod build;
mod line;

use std::ops::Range;

use crate::error::Error;
use crate::game::{Game, Outcome, Seat};
use crate::strategy::{Choice, Matchup};

/// The most nodes and links that a graph may have: a few hundred megabytes.
pub(crate) const SIZE_LIMIT: usize = 16_000_000;

/// The most moves that exact work goes through. Shared links are small, but count each time.
const MOVES_LIMIT: usize = 200_000_000;

/// An index into [`Graph::nodes`].
pub(crate) type NodeId = u32;

/// Where every illegal move leads. Links that nothing uses point here too.
const ILLEGAL: NodeId = 0;

pub(crate) struct Graph<'a, G: Game> {
    /// Each node comes after all of its successors.
    pub nodes: Vec<Node<'a, G>>,
    /// The successors of the nodes, in the order of their moves. Nodes may share links.
    pub links: Vec<NodeId>,
    /// The node of each start.
    pub roots: Vec<NodeId>,
}

pub(crate) enum Node<'a, G: Game> {
    Illegal,
    Ended(Outcome),
    Open(Fork<'a, G>),
}

/// A position in which a move is due.
pub(crate) struct Fork<'a, G: Game> {
    pub position: G::Position,
    pub seat: Seat,
    pub choice: Choice<'a>,
    pub first_link: u32,
}

impl<G: Game> Fork<'_, G> {
    pub fn links(&self) -> Range<usize> {
        self.first_link as usize..(self.first_link + self.choice.len()) as usize
    }
}

impl<'a, G: Game> Graph<'a, G> {
    /// Fails if a strategy can move illegally, or the graph would be larger than `limit`.
    pub fn new(matchup: &Matchup<'a, G>, limit: usize) -> Result<Self, Error> {
        let (graph, illegal) = build::explore(matchup, limit)?;
        illegal.map_or(Ok(graph), Err)
    }

    /// Lets illegal moves lead to [`Node::Illegal`], for an audit to find.
    pub fn with_illegal_moves(matchup: &Matchup<'a, G>) -> Result<Self, Error> {
        build::explore(matchup, SIZE_LIMIT)?.0.within_moves_limit()
    }

    /// As [`new`](Self::new), for work that goes through every move of every position.
    pub fn for_exact_work(matchup: &Matchup<'a, G>) -> Result<Self, Error> {
        Self::new(matchup, SIZE_LIMIT)?.within_moves_limit()
    }

    fn within_moves_limit(self) -> Result<Self, Error> {
        let moves: u64 = self.forks().map(|fork| u64::from(fork.choice.len())).sum();
        if moves > MOVES_LIMIT as u64 {
            Err(Error::TooLarge { limit: MOVES_LIMIT })
        } else {
            Ok(self)
        }
    }

    pub fn successors(&self, fork: &Fork<'a, G>) -> &[NodeId] {
        &self.links[fork.links()]
    }

    pub fn forks(&self) -> impl Iterator<Item = &Fork<'a, G>> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Open(fork) => Some(fork),
            _ => None,
        })
    }
}
