//! How long games last: the chances flow forward from the starts, one ply at a time.

use dashu_ratio::RBig;

use super::budget::Budget;
use super::chance::{Chance, without_underflow};
use super::fold::Precision;
use super::progress::Progress;
use super::ranked::{self, Layers};
use crate::core::error::Error;
use crate::core::game::Game;
use crate::core::graph::{Graph, Node};
use crate::core::strategy::Matchup;

/// The chances of ending after so many plies.
pub(crate) struct Length {
    pub plies: u32,
    /// In the order of [`Outcome::ALL`](crate::Outcome::ALL).
    pub by_outcome: [Chance; 3],
}

/// Each length that can occur, in ascending order.
pub(crate) fn lengths<G: Game>(
    matchup: &Matchup<G>,
    precision: Precision,
    progress: Progress,
) -> Result<Vec<Length>, Error> {
    let by_ply = match Layers::if_large(matchup.starts()) {
        Some(layers) => rounded(ranked::endings(&layers, matchup, progress)?),
        None => {
            let graph = Graph::for_exact_work(matchup)?;
            let fractions =
                if precision == Precision::Fractions { in_fractions(&graph) } else { None };
            fractions.unwrap_or_else(|| rounded(in_floats(&graph)))
        }
    };
    let lengths = (0..).zip(by_ply).map(|(plies, by_outcome)| Length { plies, by_outcome });
    Ok(lengths
        .filter(|length| length.by_outcome.iter().any(|chance| chance.rate() > 0.0))
        .collect())
}

fn rounded(by_ply: Vec<[f64; 3]>) -> Vec<[Chance; 3]> {
    by_ply.into_iter().map(|chances| chances.map(Chance::rounded)).collect()
}

fn in_floats<G: Game>(graph: &Graph<G>) -> Vec<[f64; 3]> {
    let mut now = vec![0.0; graph.nodes.len()];
    for &root in &graph.roots {
        now[root as usize] += 1.0 / graph.roots.len() as f64;
    }
    let mut by_ply = Vec::new();
    while now.iter().any(|&chance| chance > 0.0) {
        let (mut next, mut endings) = (vec![0.0; now.len()], [0.0; 3]);
        for (node, &chance) in graph.nodes.iter().zip(&now).filter(|(_, chance)| **chance > 0.0) {
            match node {
                Node::Ended(outcome) => endings[*outcome as usize] += chance,
                Node::Decision(decision) => {
                    for (&after, (_, share)) in
                        graph.successors(decision).iter().zip(decision.choice.chances())
                    {
                        next[after as usize] += without_underflow(chance * share, true);
                    }
                }
                Node::Illegal => {}
            }
        }
        by_ply.push(endings);
        now = next;
    }
    by_ply
}

/// `None` if that takes more than the budget.
fn in_fractions<G: Game>(graph: &Graph<G>) -> Option<Vec<[Chance; 3]>> {
    let mut budget = Budget::new();
    let mut now = vec![RBig::ZERO; graph.nodes.len()];
    for &root in &graph.roots {
        now[root as usize] += RBig::ONE / RBig::from(graph.roots.len());
    }
    let mut by_ply = Vec::new();
    while now.iter().any(|chance| !chance.is_zero()) {
        let (mut next, mut endings) = (vec![RBig::ZERO; now.len()], [RBig::ZERO; 3]);
        for (node, chance) in graph.nodes.iter().zip(&now).filter(|(_, chance)| !chance.is_zero()) {
            match node {
                Node::Ended(outcome) => endings[*outcome as usize] += chance,
                Node::Decision(decision) => {
                    let total = match decision.choice.uneven() {
                        Some(weights) => RBig::from(weights.total().clone()),
                        None => RBig::from(decision.choice.len()),
                    };
                    let per_weight = chance / total;
                    for (&after, (_, weight)) in
                        graph.successors(decision).iter().zip(decision.choice.clone().weights())
                    {
                        budget.add(&mut next[after as usize], &(&per_weight * weight.0))?;
                    }
                }
                Node::Illegal => {}
            }
        }
        by_ply.push(endings.map(Chance::exact));
        now = next;
    }
    Some(by_ply)
}
