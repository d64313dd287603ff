//! Shortest games to an ending, against an opponent who may reply in any way.

use crate::core::game::{Game, Outcome, Record, Seat, Starts, Value};
use crate::core::graph::{Graph, Node, NodeId};
use crate::core::strategy::{Matchup, Random, Strategy};

/// The strategy against every possible reply, which are the replies that [`Random`] can make.
pub(crate) fn against_anyone<'a, G: Game>(
    strategy: &'a dyn Strategy<G>,
    seat: Seat,
    starts: &'a Starts<G>,
) -> Matchup<'a, G> {
    match seat {
        Seat::First => Matchup::new(strategy, &Random, starts),
        Seat::Second => Matchup::new(&Random, strategy, starts),
    }
}

/// Finds shortest games to a goal: a loss, or an illegal move.
pub(crate) struct Search<'g, 'a, G: Game> {
    graph: &'g Graph<'a, G>,
    /// For each node, the fewest plies to the goal.
    plies: Vec<Option<u32>>,
}

impl<'g, 'a, G: Game> Search<'g, 'a, G> {
    pub fn for_loss(graph: &'g Graph<'a, G>, seat: Seat) -> Self {
        let loss = Outcome::of(seat, Value::Loss);
        Self::new(graph, |node| matches!(node, Node::Ended(outcome) if *outcome == loss))
    }

    pub fn for_illegal_move(graph: &'g Graph<'a, G>) -> Self {
        Self::new(graph, |node| matches!(node, Node::Illegal))
    }

    fn new(graph: &'g Graph<'a, G>, is_goal: impl Fn(&Node<G>) -> bool) -> Self {
        let mut plies: Vec<Option<u32>> = Vec::with_capacity(graph.nodes.len());
        for node in &graph.nodes {
            plies.push(match node {
                Node::Decision(decision) => {
                    let successors = graph.successors(decision).iter();
                    let fewest = successors.filter_map(|&next| plies[next as usize]).min();
                    fewest.map(|fewest| fewest + 1)
                }
                end if is_goal(end) => Some(0),
                _ => None,
            });
        }
        Self { graph, plies }
    }

    /// A shortest game to the goal from any of these starts. Ties go to the earliest start, and
    /// then to the smallest moves.
    pub fn shortest(
        &self,
        starts: impl IntoIterator<Item = (G::Position, NodeId)>,
    ) -> Option<Record<G>> {
        let (start, mut node) = self.nearest(starts)?;
        let mut moves = Vec::new();
        while let Node::Decision(decision) = &self.graph.nodes[node as usize] {
            let successors = self.graph.successors(decision).iter().copied();
            let (chosen, next) = self.nearest(decision.choice.clone().moves().zip(successors))?;
            moves.push(chosen);
            node = next;
        }
        Some(Record::new(start, moves))
    }

    /// The first of the ways whose node is nearest to the goal, if any leads there.
    fn nearest<T>(&self, ways: impl IntoIterator<Item = (T, NodeId)>) -> Option<(T, NodeId)> {
        let plies = |(_, node): &(T, NodeId)| self.plies[*node as usize];
        ways.into_iter().filter(|way| plies(way).is_some()).min_by_key(plies)
    }
}
