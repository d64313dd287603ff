//! The one recursion behind every exact chance: a position's chance is the mean of its
//! successors', or their maximum where an opponent picks the move to suit itself.

use std::ops::Range;

use dashu_int::ops::BitTest;
use dashu_ratio::RBig;

use super::Chance;
use super::chance::never_lost;
use crate::game::{Game, Outcome, Seat};
use crate::graph::{Fork, Graph, Node, NodeId};

/// The work that one fold in fractions may do, in products of 64-bit words. It is a count and not
/// a time, so that every machine gives the same result.
const BUDGET: u64 = 400_000_000;
/// What any operation on fractions costs in the same unit, however small they are.
const OVERHEAD: u64 = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Precision {
    /// Fractions, or floats if they go past the budget.
    Fractions,
    Floats,
}

/// What to find the chance of.
#[derive(Clone, Copy)]
pub(super) struct Question {
    /// An illegal move counts as this outcome too.
    pub outcome: Outcome,
    /// The seat that picks its moves to make the outcome most likely, if any.
    pub hunter: Option<Seat>,
}

/// The answer for every node of a graph.
pub(super) enum Answers {
    Fractions(Vec<RBig>),
    Floats(Vec<f64>),
}

impl Answers {
    pub fn new<G: Game>(graph: &Graph<G>, question: Question, precision: Precision) -> Self {
        let fractions = (precision == Precision::Fractions)
            .then(|| fold(graph, question, &mut InFractions::new()))
            .flatten();
        match fractions {
            Some(fractions) => Self::Fractions(fractions),
            None => Self::Floats(fold(graph, question, &mut InFloats).unwrap_or_default()),
        }
    }

    /// The chance when each of these nodes, of which there is at least one, is as likely a start.
    pub fn mean(&self, nodes: &[NodeId]) -> Chance {
        match self {
            Self::Fractions(all) => Chance::exact(
                pick(all, nodes).fold(RBig::ZERO, |a, b| a + b) / RBig::from(nodes.len()),
            ),
            Self::Floats(all) => Chance::rounded(even_mean(all, nodes)),
        }
    }
}

/// The numbers that a fold works in. `None` means that the budget is spent.
trait Arithmetic {
    type Number: Clone + PartialEq;
    const NEVER: Self::Number;
    const CERTAIN: Self::Number;

    fn mean<G: Game>(
        &mut self,
        graph: &Graph<G>,
        fork: &Fork<G>,
        known: &[Self::Number],
    ) -> Option<Self::Number>;

    fn exceeds(&mut self, a: &Self::Number, b: &Self::Number) -> Option<bool>;
}

fn fold<G: Game, A: Arithmetic>(
    graph: &Graph<G>,
    question: Question,
    arithmetic: &mut A,
) -> Option<Vec<A::Number>> {
    let mut known: Vec<A::Number> = Vec::with_capacity(graph.nodes.len());
    for node in &graph.nodes {
        let chance = match node {
            Node::Ended(outcome) if *outcome != question.outcome => A::NEVER,
            Node::Ended(_) | Node::Illegal => A::CERTAIN,
            Node::Open(fork) if Some(fork.seat) == question.hunter => {
                let mut best = A::NEVER;
                for chance in pick(&known, &graph.links[fork.links()]) {
                    if best != A::CERTAIN && arithmetic.exceeds(chance, &best)? {
                        best = chance.clone();
                    }
                }
                best
            }
            Node::Open(fork) => arithmetic.mean(graph, fork, &known)?,
        };
        known.push(chance);
    }
    Some(known)
}

fn pick<'a, T>(known: &'a [T], nodes: &'a [NodeId]) -> impl Iterator<Item = &'a T> {
    nodes.iter().map(|&node| &known[node as usize])
}

fn even_mean(known: &[f64], nodes: &[NodeId]) -> f64 {
    let sum: f64 = pick(known, nodes).sum();
    never_lost(sum / nodes.len() as f64, sum > 0.0)
}

/// Adds every term afresh and in order: nothing is subtracted, so tiny chances keep their digits.
struct InFloats;

impl Arithmetic for InFloats {
    type Number = f64;
    const NEVER: f64 = 0.0;
    const CERTAIN: f64 = 1.0;

    fn mean<G: Game>(&mut self, graph: &Graph<G>, fork: &Fork<G>, known: &[f64]) -> Option<f64> {
        let successors = &graph.links[fork.links()];
        let Some(weights) = fork.choice.uneven() else { return Some(even_mean(known, successors)) };
        let shares = || weights.entries().iter().map(|entry| entry.share);
        let sum: f64 = pick(known, successors).zip(shares()).map(|(a, b)| a * b).sum();
        // The shares may not add up to exactly 1, and a certainty must stay one.
        Some(never_lost(sum / shares().sum::<f64>(), pick(known, successors).any(|&it| it > 0.0)))
    }

    fn exceeds(&mut self, a: &f64, b: &f64) -> Option<bool> {
        Some(a > b)
    }
}

/// Keeps each seat's latest sum, since the next window of links mostly overlaps it.
struct InFractions {
    budget: u64,
    running: [(Range<usize>, RBig); 2],
}

impl InFractions {
    fn new() -> Self {
        Self { budget: BUDGET, running: Default::default() }
    }

    /// Pays for an operation on two fractions. Reducing the result is what costs.
    fn spend(&mut self, a: &RBig, b: &RBig) -> Option<()> {
        let words = |fraction: &RBig| fraction.denominator().bit_len() as u64 / 64 + 1;
        self.budget = self.budget.checked_sub(words(a) * words(b) + OVERHEAD)?;
        Some(())
    }

    fn sum<'a>(&mut self, terms: impl IntoIterator<Item = &'a RBig>) -> Option<RBig> {
        terms.into_iter().try_fold(RBig::ZERO, |sum, term| {
            self.spend(&sum, term)?;
            Some(sum + term)
        })
    }

    fn window_sum<G: Game>(
        &mut self,
        graph: &Graph<G>,
        fork: &Fork<G>,
        known: &[RBig],
    ) -> Option<RBig> {
        let terms = |links: Range<usize>| pick(known, &graph.links[links]);
        let (old, old_sum) = std::mem::take(&mut self.running[fork.seat as usize]);
        let new = fork.links();
        let shared = old.start.max(new.start)..old.end.min(new.end);
        let sum = if 2 * shared.len() > old.len() {
            let beyond_shared = |range: &Range<usize>| {
                terms(range.start..shared.start).chain(terms(shared.end..range.end))
            };
            let change = self.sum(beyond_shared(&new))? - self.sum(beyond_shared(&old))?;
            self.sum([&old_sum, &change])?
        } else {
            self.sum(terms(new.clone()))?
        };
        self.running[fork.seat as usize] = (new, sum.clone());
        Some(sum)
    }
}

impl Arithmetic for InFractions {
    type Number = RBig;
    const NEVER: RBig = RBig::ZERO;
    const CERTAIN: RBig = RBig::ONE;

    fn mean<G: Game>(&mut self, graph: &Graph<G>, fork: &Fork<G>, known: &[RBig]) -> Option<RBig> {
        let successors = &graph.links[fork.links()];
        if let &[forced] = successors {
            return Some(known[forced as usize].clone());
        }
        let Some(weights) = fork.choice.uneven() else {
            return Some(self.window_sum(graph, fork, known)? / RBig::from(successors.len()));
        };
        let terms = pick(known, successors).zip(weights.entries());
        let terms: Vec<RBig> = terms.map(|(chance, entry)| chance * &entry.weight).collect();
        Some(self.sum(&terms)? / weights.total())
    }

    fn exceeds(&mut self, a: &RBig, b: &RBig) -> Option<bool> {
        self.spend(a, b)?;
        Some(a > b)
    }
}
