//! What a graph is made of.

use std::ops::Range;

use crate::core::game::{Game, Outcome, Seat};
use crate::core::strategy::Choice;

/// An index into [`Graph::nodes`].
pub(crate) type NodeId = u32;

/// Where every illegal move leads. Links that nothing uses point here too.
pub(super) const ILLEGAL: NodeId = 0;

pub(crate) struct Graph<'a, G: Game> {
    /// Each node comes after all of its successors.
    pub nodes: Vec<Node<'a, G>>,
    /// The successors of the nodes, in the order of their moves. Nodes may share links.
    pub links: Vec<NodeId>,
    /// The node of each start.
    pub roots: Vec<NodeId>,
    /// Whether the game counts down, so that nodes may share windows of links.
    pub counts_down: bool,
}

pub(crate) enum Node<'a, G: Game> {
    Illegal,
    Ended(Outcome),
    Decision(Decision<'a, G>),
}

/// A position in which a move is due, with the choice of the seat that is to move.
pub(crate) struct Decision<'a, G: Game> {
    pub position: G::Position,
    pub seat: Seat,
    pub choice: Choice<'a>,
    pub first_link: u32,
}

impl<G: Game> Decision<'_, G> {
    /// Its part of [`Graph::links`]: one link for each move of the choice.
    pub fn links(&self) -> Range<usize> {
        self.first_link as usize..(self.first_link + self.choice.len()) as usize
    }
}

impl<'a, G: Game> Graph<'a, G> {
    pub fn successors(&self, decision: &Decision<'a, G>) -> &[NodeId] {
        &self.links[decision.links()]
    }

    pub fn decisions(&self) -> impl Iterator<Item = &Decision<'a, G>> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Decision(decision) => Some(decision),
            _ => None,
        })
    }
}
