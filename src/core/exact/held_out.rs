//! The worst case of a player that was only sampled.
//!
//! An opponent who picks the replies that did best in a sample also exploits that sample's luck, so
//! its own figure errs high. Here it chooses by one half of the sample and is scored on the other.
//! That measures a real opponent fairly, and so errs low if at all.

use super::chance::{Chance, even_mean};
use super::search::against_anyone;
use crate::core::agent::Halves;
use crate::core::error::Error;
use crate::core::game::{Game, Outcome, Seat, Solver, Starts, Value};
use crate::core::graph::{Graph, Node};
use crate::core::strategy::Strategy;

/// The player's chance to lose from a node, as each half has it.
#[derive(Clone, Copy)]
struct Loss {
    choosing: f64,
    scoring: f64,
}

/// Its worst-case loss and its avoidable loss, as an [`Audit`](super::Audit) has them. Each half must
/// have an answer in every position.
pub(crate) fn held_out_losses<G: Game>(
    strategy: &dyn Strategy<G>,
    halves: &Halves,
    seat: Seat,
    starts: &Starts<G>,
) -> Result<(Chance, Option<Chance>), Error> {
    let graph = Graph::with_illegal_moves(&against_anyone(strategy, seat, starts))?;
    let by_half = [0, 1].map(|choosing| losses(&graph, halves, seat, choosing));
    let (mut all, mut not_lost, mut solver) = (Vec::new(), Vec::new(), Solver::<G>::new());
    for (&start, &root) in starts.positions().iter().zip(&graph.roots) {
        let loss = even_mean(by_half.iter().map(|losses| losses[root as usize].scoring));
        all.push(loss);
        if Outcome::of(Seat::First, solver.value(start)) != Outcome::of(seat, Value::Loss) {
            not_lost.push(loss);
        }
    }
    let mean = |losses: Vec<f64>| Chance::rounded(even_mean(losses.into_iter()));
    Ok((mean(all), if not_lost.is_empty() { None } else { Some(mean(not_lost)) }))
}

/// For each node, where the opponent chooses by the half with this index.
fn losses<G: Game>(graph: &Graph<G>, halves: &Halves, seat: Seat, half: usize) -> Vec<Loss> {
    let certain = |chance| Loss { choosing: chance, scoring: chance };
    let mut known: Vec<Loss> = Vec::with_capacity(graph.nodes.len());
    for node in &graph.nodes {
        let loss = match node {
            Node::Ended(outcome) if *outcome != Outcome::of(seat, Value::Loss) => certain(0.0),
            Node::Ended(_) | Node::Illegal => certain(1.0),
            Node::Decision(decision) => {
                let next = graph.successors(decision).iter().map(|&node| known[node as usize]);
                if decision.seat == seat {
                    after_its_answers(next, &halves[&G::code(decision.position)], half)
                } else {
                    after_best_reply(next.collect())
                }
            }
        };
        known.push(loss);
    }
    known
}

fn after_its_answers(next: impl Iterator<Item = Loss>, counts: &[[u32; 2]], half: usize) -> Loss {
    let (mut sums, mut answers) = ([0.0; 2], [0.0; 2]);
    for (loss, count) in next.zip(counts) {
        let (choosing, scoring) = (f64::from(count[half]), f64::from(count[1 - half]));
        sums = [sums[0] + choosing * loss.choosing, sums[1] + scoring * loss.scoring];
        answers = [answers[0] + choosing, answers[1] + scoring];
    }
    Loss { choosing: sums[0] / answers[0], scoring: sums[1] / answers[1] }
}

/// Among replies that look equally good, the opponent picks at random.
fn after_best_reply(mut next: Vec<Loss>) -> Loss {
    let choosing = next.iter().map(|loss| loss.choosing).fold(0.0, f64::max);
    next.retain(|loss| loss.choosing == choosing);
    Loss { choosing, scoring: even_mean(next.iter().map(|loss| loss.scoring)) }
}
