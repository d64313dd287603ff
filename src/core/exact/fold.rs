//! The one recursion behind every exact chance: a position's chance is the mean of its
//! successors', or their maximum where an opponent picks the move to suit itself. The mean
//! length of a game follows the same recursion, with one more ply for each move.

use std::ops::Range;

use dashu_ratio::RBig;

use super::budget::Budget;
use super::chance::{Chance, even_mean, weighted_mean};
use crate::core::game::{Game, Outcome, Seat};
use crate::core::graph::{Decision, Graph, Node, NodeId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Precision {
    /// Fractions, or floats if they go past the budget.
    Fractions,
    Floats,
}

/// What a fold finds.
#[derive(Clone, Copy)]
pub(super) enum Objective {
    Chance {
        /// An illegal move counts as this outcome too.
        outcome: Outcome,
        /// The seat that picks its moves to make the outcome most likely, if any.
        maximiser: Option<Seat>,
    },
    MeanPlies,
}

/// The chance, or the mean number of plies, from every node of a graph.
pub(super) enum Expectations {
    Fractions(Vec<RBig>),
    Floats(Vec<f64>),
}

impl Expectations {
    pub fn new<G: Game>(graph: &Graph<G>, objective: Objective, precision: Precision) -> Self {
        if precision == Precision::Fractions
            && let Some(fractions) = fold(graph, objective, &mut InFractions::new())
        {
            return Self::Fractions(fractions);
        }
        Self::Floats(fold(graph, objective, &mut InFloats).expect("floats have no budget"))
    }

    /// The mean when each of these nodes, of which there is at least one, is as likely a start.
    pub fn mean(&self, nodes: &[NodeId]) -> Chance {
        match self {
            Self::Fractions(all) => {
                let mut sum = RBig::ZERO;
                for chance in chances_of(all, nodes) {
                    sum += chance;
                }
                Chance::exact(sum / RBig::from(nodes.len()))
            }
            Self::Floats(all) => Chance::rounded(even_mean(chances_of(all, nodes).copied())),
        }
    }
}

/// The numbers that a fold works in. `None` means that the budget is spent.
trait Arithmetic {
    type Number: Clone + PartialEq;
    const ZERO: Self::Number;
    const ONE: Self::Number;

    fn mean<G: Game>(
        &mut self,
        graph: &Graph<G>,
        decision: &Decision<G>,
        known: &[Self::Number],
    ) -> Option<Self::Number>;

    fn exceeds(&mut self, a: &Self::Number, b: &Self::Number) -> Option<bool>;

    fn plus_one(number: Self::Number) -> Self::Number;
}

/// A number for each node. Successors come first in a graph, so one pass is enough.
fn fold<G: Game, A: Arithmetic>(
    graph: &Graph<G>,
    objective: Objective,
    arithmetic: &mut A,
) -> Option<Vec<A::Number>> {
    match objective {
        Objective::Chance { outcome, maximiser } => chances(graph, outcome, maximiser, arithmetic),
        Objective::MeanPlies => mean_plies(graph, arithmetic),
    }
}

fn mean_plies<G: Game, A: Arithmetic>(
    graph: &Graph<G>,
    arithmetic: &mut A,
) -> Option<Vec<A::Number>> {
    let mut known: Vec<A::Number> = Vec::with_capacity(graph.nodes.len());
    for node in &graph.nodes {
        let plies = match node {
            Node::Ended(_) | Node::Illegal => A::ZERO,
            Node::Decision(decision) => A::plus_one(arithmetic.mean(graph, decision, &known)?),
        };
        known.push(plies);
    }
    Some(known)
}

fn chances<G: Game, A: Arithmetic>(
    graph: &Graph<G>,
    wanted: Outcome,
    maximiser: Option<Seat>,
    arithmetic: &mut A,
) -> Option<Vec<A::Number>> {
    let mut known: Vec<A::Number> = Vec::with_capacity(graph.nodes.len());
    for node in &graph.nodes {
        let chance = match node {
            Node::Ended(outcome) if *outcome != wanted => A::ZERO,
            Node::Ended(_) | Node::Illegal => A::ONE,
            Node::Decision(decision) if Some(decision.seat) == maximiser => {
                let mut best = A::ZERO;
                for chance in chances_of(&known, graph.successors(decision)) {
                    if best != A::ONE && arithmetic.exceeds(chance, &best)? {
                        best = chance.clone();
                    }
                }
                best
            }
            Node::Decision(decision) => arithmetic.mean(graph, decision, &known)?,
        };
        known.push(chance);
    }
    Some(known)
}

fn chances_of<'a, T>(known: &'a [T], nodes: &'a [NodeId]) -> impl ExactSizeIterator<Item = &'a T> {
    nodes.iter().map(|&node| &known[node as usize])
}

struct InFloats;

impl Arithmetic for InFloats {
    type Number = f64;
    const ZERO: f64 = 0.0;
    const ONE: f64 = 1.0;

    fn mean<G: Game>(
        &mut self,
        graph: &Graph<G>,
        decision: &Decision<G>,
        known: &[f64],
    ) -> Option<f64> {
        let chances = chances_of(known, graph.successors(decision)).copied();
        let Some(weights) = decision.choice.uneven() else {
            return Some(even_mean(chances));
        };
        Some(weighted_mean(chances.zip(weights.entries().iter().map(|entry| entry.share))))
    }

    fn exceeds(&mut self, a: &f64, b: &f64) -> Option<bool> {
        Some(a > b)
    }

    fn plus_one(number: f64) -> f64 {
        number + 1.0
    }
}

/// Keeps each seat's latest sum, since the next window of links mostly overlaps it.
struct InFractions {
    budget: Budget,
    running: [(Range<usize>, RBig); 2],
}

impl InFractions {
    fn new() -> Self {
        Self { budget: Budget::new(), running: Default::default() }
    }

    /// The sum over a decision's successors, from the seat's latest sum if most terms are shared.
    fn window_sum<G: Game>(
        &mut self,
        graph: &Graph<G>,
        decision: &Decision<G>,
        known: &[RBig],
    ) -> Option<RBig> {
        let terms = |links: Range<usize>| chances_of(known, &graph.links[links]);
        let (old, old_sum) = std::mem::take(&mut self.running[decision.seat as usize]);
        let new = decision.links();
        let shared = old.start.max(new.start)..old.end.min(new.end);
        let sum = if 2 * shared.len() > old.len() {
            let beyond_shared = |range: &Range<usize>| {
                terms(range.start..shared.start).chain(terms(shared.end..range.end))
            };
            let change =
                self.budget.sum(beyond_shared(&new))? - self.budget.sum(beyond_shared(&old))?;
            self.budget.sum([&old_sum, &change])?
        } else {
            self.budget.sum(terms(new.clone()))?
        };
        self.running[decision.seat as usize] = (new, sum.clone());
        Some(sum)
    }
}

impl Arithmetic for InFractions {
    type Number = RBig;
    const ZERO: RBig = RBig::ZERO;
    const ONE: RBig = RBig::ONE;

    fn mean<G: Game>(
        &mut self,
        graph: &Graph<G>,
        decision: &Decision<G>,
        known: &[RBig],
    ) -> Option<RBig> {
        let successors = graph.successors(decision);
        if let &[forced] = successors {
            return Some(known[forced as usize].clone());
        }
        let Some(weights) = decision.choice.uneven() else {
            return Some(self.window_sum(graph, decision, known)? / RBig::from(successors.len()));
        };
        let terms = chances_of(known, successors).zip(weights.entries());
        let terms: Vec<RBig> = terms.map(|(chance, entry)| chance * &entry.weight).collect();
        Some(self.budget.sum(&terms)? / weights.total())
    }

    fn exceeds(&mut self, a: &RBig, b: &RBig) -> Option<bool> {
        self.budget.exceeds(a, b)
    }

    fn plus_one(number: RBig) -> RBig {
        number + RBig::ONE
    }
}
