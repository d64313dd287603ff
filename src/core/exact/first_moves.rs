//! The odds of a matchup after each move with which the first player could be made to open.

use super::fold::Precision;
use super::odds::{GraphOdds, Odds};
use super::progress::Progress;
use super::ranked::{
    Layers, {self},
};
use crate::core::error::Error;
use crate::core::game::{Game, Move, Seat, Starts};
use crate::core::graph::{Decision, Graph, Node, NodeId};
use crate::core::strategy::{Choice, Matchup, Strategy};

/// Any legal move in the start, which never comes round again, and a strategy's moves after it.
struct AnyFirstMove<'a, G: Game> {
    start: G::Position,
    afterwards: &'a dyn Strategy<G>,
}

impl<G: Game> Strategy<G> for AnyFirstMove<'_, G> {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        if position == self.start {
            Choice::Uniform(G::legal(position))
        } else {
            self.afterwards.choose(position)
        }
    }
}

/// Each legal move in the start, with the odds of the games that begin with it. All the moves
/// share their positions, so this takes about as long as the odds of one matchup.
pub(crate) fn odds_by_first_move<G: Game>(
    first: &dyn Strategy<G>,
    second: &dyn Strategy<G>,
    start: G::Position,
    precision: Precision,
    progress: Progress,
) -> Result<Vec<(Move, Odds)>, Error> {
    let first = AnyFirstMove { start, afterwards: first };
    let starts = Starts::one(start);
    let matchup = Matchup::new(&first, second, &starts);
    let odds = match Layers::if_large(&starts) {
        Some(layers) => ranked::odds_by_first_move(&layers, &matchup, progress)?,
        None => odds_in_graph(&matchup, start, precision)?,
    };
    Ok(G::legal(start).iter().zip(odds).collect())
}

pub(super) fn odds_in_graph<G: Game>(
    matchup: &Matchup<G>,
    start: G::Position,
    precision: Precision,
) -> Result<Vec<Odds>, Error> {
    let mut graph = Graph::for_exact_work(matchup)?;
    let Node::Decision(root) = &graph.nodes[graph.roots[0] as usize] else {
        return Ok(Vec::new());
    };

    // Each move gets a root of its own: the start again, with only that move and its link.
    let links = root.links();
    graph.roots.clear();
    for (chosen, link) in G::legal(start).iter().zip(links) {
        graph.roots.push(graph.nodes.len() as NodeId);
        graph.nodes.push(Node::Decision(Decision {
            position: start,
            seat: Seat::First,
            choice: Choice::only(chosen),
            first_link: link as u32,
        }));
    }

    let found = GraphOdds::new(graph, precision);
    Ok((0..).map_while(|root| found.at(root)).collect())
}
