//! The positions that a player faces in one seat: what it does there, and how often it gets there.

use rustc_hash::FxHashMap;

use super::chance::without_underflow;
use crate::core::error::Error;
use crate::core::game::{Game, Move, Seat, Starts};
use crate::core::graph::{Graph, Node};
use crate::core::strategy::{Choice, Matchup, Strategy};

/// A player's choice in each position where that is known, by the position's code.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices(pub FxHashMap<u64, Choice<'static>>);

impl Choices {
    pub(super) fn in_graph<G: Game>(graph: &Graph<G>, seat: Seat) -> Self {
        let own = graph.decisions().filter(|decision| decision.seat == seat);
        Self(
            own.map(|decision| (G::code(decision.position), decision.choice.to_static())).collect(),
        )
    }
}

/// Where its choice is not known, it moves illegally, so that the game goes no further.
impl<G: Game> Strategy<G> for Choices {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        self.0.get(&G::code(position)).cloned().unwrap_or(Choice::only(Move::offered(-1)))
    }
}

/// For each position that the player can face against this opponent, by its code: the chance that a
/// game comes to it. An illegal move ends the game.
pub(crate) fn chances_to_face<G: Game>(
    player: &dyn Strategy<G>,
    opponent: &dyn Strategy<G>,
    seat: Seat,
    starts: &Starts<G>,
) -> Result<FxHashMap<u64, f64>, Error> {
    let matchup = match seat {
        Seat::First => Matchup::new(player, opponent, starts),
        Seat::Second => Matchup::new(opponent, player, starts),
    };
    let graph = Graph::with_illegal_moves(&matchup)?;
    let mut reach = vec![0.0; graph.nodes.len()];
    for &root in &graph.roots {
        reach[root as usize] += 1.0 / graph.roots.len() as f64;
    }

    let mut faced = FxHashMap::default();
    // A graph lists each node after its successors.
    for (index, node) in graph.nodes.iter().enumerate().rev() {
        let Node::Decision(decision) = node else { continue };
        let chance = without_underflow(reach[index], true);
        if decision.seat == seat {
            faced.insert(G::code(decision.position), chance);
        }
        for (&next, (_, share)) in graph.successors(decision).iter().zip(decision.choice.chances())
        {
            reach[next as usize] += chance * share;
        }
    }
    Ok(faced)
}
