//! Shortest games to an ending, against an opponent who may reply in any way.

use crate::core::game::{Game, Move, Outcome, Record, Seat, Starts, Value};
use crate::core::graph::{Decision, Graph, Node, NodeId};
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
                Node::Decision(decision) => fewest_after(graph, decision, &plies),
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
        let (start, node) = nearest(&self.plies, starts)?;
        let mut moves = Vec::new();
        self.descend(&self.plies, node, |_| false, &mut moves);
        Some(Record::new(start, moves))
    }

    /// The same, among the games that come to a decision which passes the test.
    pub fn shortest_through(
        &self,
        mut is_waypoint: impl FnMut(&Decision<G>) -> bool,
        starts: impl IntoIterator<Item = (G::Position, NodeId)>,
    ) -> Option<Record<G>> {
        let mut by_waypoint = Vec::with_capacity(self.plies.len());
        for (node, &direct) in self.graph.nodes.iter().zip(&self.plies) {
            by_waypoint.push(match node {
                Node::Decision(decision) if is_waypoint(decision) => direct,
                Node::Decision(decision) => fewest_after(self.graph, decision, &by_waypoint),
                _ => None,
            });
        }

        let (start, node) = nearest(&by_waypoint, starts)?;
        let mut moves = Vec::new();
        let waypoint = self.descend(&by_waypoint, node, is_waypoint, &mut moves);
        self.descend(&self.plies, waypoint, |_| false, &mut moves);
        Some(Record::new(start, moves))
    }

    /// Takes the moves with the fewest plies left, from a node that leads to the goal. It gives the
    /// node at which the game ends, or the first decision that passes the test.
    fn descend(
        &self,
        plies: &[Option<u32>],
        mut node: NodeId,
        mut stops_at: impl FnMut(&Decision<G>) -> bool,
        moves: &mut Vec<Move>,
    ) -> NodeId {
        while let Node::Decision(decision) = &self.graph.nodes[node as usize]
            && !stops_at(decision)
        {
            let successors = self.graph.successors(decision).iter().copied();
            let ways = decision.choice.clone().moves().zip(successors);
            let (chosen, next) = nearest(plies, ways).expect("the node leads to the goal");
            moves.push(chosen);
            node = next;
        }
        node
    }
}

/// The fewest plies from a decision, given those from each of its successors.
fn fewest_after<G: Game>(
    graph: &Graph<G>,
    decision: &Decision<G>,
    plies: &[Option<u32>],
) -> Option<u32> {
    let fewest =
        graph.successors(decision).iter().filter_map(|&next| plies[next as usize]).min()?;
    Some(fewest + 1)
}

/// The first of the ways whose node has the fewest plies left, if any leads to the goal.
fn nearest<T>(
    plies: &[Option<u32>],
    ways: impl IntoIterator<Item = (T, NodeId)>,
) -> Option<(T, NodeId)> {
    let plies = |(_, node): &(T, NodeId)| plies[*node as usize];
    ways.into_iter().filter(|way| plies(way).is_some()).min_by_key(plies)
}
