//! Which positions a matchup can reach, and by which moves: a graph's nodes, with no links.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::layers::{Layers, START, Successors, seat_in};
use super::move_set::MoveSet;
use super::search::Search;
use crate::core::error::Error;
use crate::core::exact::progress::Progress;
use crate::core::game::{Game, Move, Outcome, Place};
use crate::core::strategy::{Choice, Matchup};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Node {
    #[default]
    Unreached,
    Ended(Outcome),
    /// The strategy has no move here.
    NoMove,
    Decision(Decision),
}

/// What is kept of a strategy's choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Decision {
    pub legal_moves: MoveSet,
    pub has_illegal_move: bool,
    pub is_even: bool,
}

impl Node {
    pub fn has_illegal_move(self) -> bool {
        matches!(self, Self::Decision(decision) if decision.has_illegal_move)
    }
}

pub(in crate::core::exact) struct Reach<'a, G: Game> {
    pub(super) layers: &'a Layers<G>,
    matchup: Matchup<'a, G>,
    /// By layer and rank.
    nodes: Vec<Vec<Node>>,
}

impl<'a, G: Game> Reach<'a, G> {
    /// Fails if a strategy can reach a position where it has no move, or an illegal one.
    pub fn new(
        layers: &'a Layers<G>,
        matchup: &Matchup<'a, G>,
        progress: Progress,
    ) -> Result<Self, Error> {
        let reach = Self::with_illegal_moves(layers, matchup, progress)?;
        if let Some(place) = reach.first_fault(Node::has_illegal_move, progress)? {
            return Err(Error::IllegalMove {
                seat: seat_in(place.layer),
                position: layers.position(place).to_string(),
                attempt: reach.illegal_move(place).expect("a strategy keeps to its answer"),
            });
        }
        Ok(reach)
    }

    /// Keeps illegal moves, for an audit to find. A strategy is asked only where it can be led.
    pub(super) fn with_illegal_moves(
        layers: &'a Layers<G>,
        matchup: &Matchup<'a, G>,
        progress: Progress,
    ) -> Result<Self, Error> {
        let mut reach = Self { layers, matchup: *matchup, nodes: Vec::new() };
        let mut reached = vec![AtomicBool::new(true)];
        for layer in 0..layers.count() {
            let mut reached_next = Vec::new();
            reached_next.resize_with(layers.size(layer + 1), AtomicBool::default);
            let nodes = layers.map(layer, progress, |place| {
                if reached[place.rank].load(Relaxed) {
                    reach.visit(place, &reached_next)
                } else {
                    Node::Unreached
                }
            })?;
            reach.nodes.push(nodes);
            reached = reached_next;
        }
        if let Some(place) = reach.first_fault(|node| node == Node::NoMove, progress)? {
            let position = layers.position(place).to_string();
            return Err(Error::NoMove { seat: seat_in(place.layer), position });
        }
        Ok(reach)
    }

    /// Makes the node of a position, and marks those to which it leads.
    fn visit(&self, place: Place, reached_next: &[AtomicBool]) -> Node {
        let (position, seat) = (self.layers.position(place), seat_in(place.layer));
        if let Some(value) = G::ended(position) {
            return Node::Ended(Outcome::of(seat, value));
        }
        let choice = self.matchup.choose(seat, position);
        if choice.len() == 0 {
            return Node::NoMove;
        }
        let legal_moves = MoveSet::picked_by(&choice, G::legal(position));
        let has_illegal_move = legal_moves.len() < choice.len();
        let decision =
            Decision { legal_moves, has_illegal_move, is_even: choice.uneven().is_none() };
        for &rank in self.successors(place, decision).ranks() {
            // Threads that only read the same memory do not slow each other down.
            if !reached_next[rank].load(Relaxed) {
                reached_next[rank].store(true, Relaxed);
            }
        }
        Node::Decision(decision)
    }

    /// The faulty position that a graph would report: where a game ends up that always takes the
    /// largest move from which a fault can still be reached.
    fn first_fault(
        &self,
        is_fault: impl Fn(Node) -> bool + Sync,
        progress: Progress,
    ) -> Result<Option<Place>, Error> {
        if !self.has_any(&is_fault) {
            return Ok(None);
        }
        let search = Search::new(self, is_fault, progress)?;
        let mut place = START;
        while let Some(&(_, next)) = search.ways_to_goal(place).last() {
            place = next;
        }
        Ok(Some(place))
    }

    pub(super) fn has_any(&self, test: impl Fn(Node) -> bool) -> bool {
        self.nodes.iter().flatten().any(|&node| test(node))
    }

    #[inline]
    pub(super) fn node(&self, place: Place) -> Node {
        self.nodes[place.layer][place.rank]
    }

    /// Where the decision's legal moves lead.
    #[inline]
    pub(super) fn successors(&self, place: Place, decision: Decision) -> Successors {
        let mut successors = self.layers.successors(place);
        if decision.legal_moves.len() as usize != successors.ranks().len() {
            successors.retain(|index| decision.legal_moves.contains(index));
        }
        successors
    }

    /// The smallest illegal move that the strategy can pick here.
    pub(super) fn illegal_move(&self, place: Place) -> Option<Move> {
        let legal = G::legal(self.layers.position(place));
        self.choice(place).moves().find(|&chosen| !legal.contains(chosen))
    }

    /// Asks the strategy again, for what a [`Decision`] does not keep.
    pub(super) fn choice(&self, place: Place) -> Choice<'a> {
        self.matchup.choose(seat_in(place.layer), self.layers.position(place))
    }
}
