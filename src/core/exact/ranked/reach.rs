//! Which positions a matchup can reach, and by which moves: a graph's nodes, with no links. From
//! those come a decision's mean, and the way to a goal such as a loss.

use std::array;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::layers::{Layers, START, Successors, seat_in};
use super::move_set::MoveSet;
use crate::core::error::Error;
use crate::core::exact::chance::{even_mean, weighted_mean};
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
    #[inline(always)]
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

impl<G: Game> Reach<'_, G> {
    /// Takes `N` means at once, of the numbers in the next layer. An illegal move counts as 1.
    #[inline]
    pub(super) fn means<const N: usize>(
        &self,
        place: Place,
        decision: Decision,
        next: &[[f64; N]],
    ) -> [f64; N] {
        if !decision.is_even || decision.has_illegal_move {
            return self.means_of_any_choice(place, decision, next);
        }
        let successors = self.successors(place, decision);
        array::from_fn(|which| even_mean(successors.ranks().iter().map(|&rank| next[rank][which])))
    }

    fn means_of_any_choice<const N: usize>(
        &self,
        place: Place,
        decision: Decision,
        next: &[[f64; N]],
    ) -> [f64; N] {
        let (choice, legal) = (self.choice(place), G::legal(self.layers.position(place)));
        let successors = self.successors(place, decision);
        let mut ranks = successors.ranks().iter();
        let mut terms = Vec::with_capacity(choice.len() as usize);
        for chosen in choice.clone().moves() {
            let rank = if legal.contains(chosen) { ranks.next() } else { None };
            terms.push(rank.map_or([1.0; N], |&rank| next[rank]));
        }

        let column = |which: usize| terms.iter().map(move |term| term[which]);
        let Some(weights) = choice.uneven() else {
            return array::from_fn(|which| even_mean(column(which)));
        };
        let entries = weights.entries();
        let shares = entries.iter().map(|entry| entry.share);
        array::from_fn(|which| weighted_mean(column(which).zip(shares.clone())))
    }
}

/// Stands for the distance from a position that cannot lead to the goal.
const NEVER: u8 = u8::MAX;

pub(super) struct Search<'r, 'a, G: Game> {
    reach: &'r Reach<'a, G>,
    /// By layer and rank, the fewest plies to the goal.
    plies: Vec<Vec<u8>>,
}

impl<'r, 'a, G: Game> Search<'r, 'a, G> {
    pub fn new(
        reach: &'r Reach<'a, G>,
        is_goal: impl Fn(Node) -> bool + Sync,
        progress: Progress,
    ) -> Result<Self, Error> {
        let known = |place| if is_goal(reach.node(place)) { Some(0) } else { None };
        Self::from_known(reach, known, progress)
    }

    /// The same search, among the games that come to a place which passes the test.
    pub fn through(
        &self,
        is_waypoint: impl Fn(Place) -> bool + Sync,
        progress: Progress,
    ) -> Result<Self, Error> {
        let known = |place| if is_waypoint(place) { Some(self.plies(place)) } else { None };
        Self::from_known(self.reach, known, progress)
    }

    /// Works back from the places whose plies to the goal are known.
    fn from_known(
        reach: &'r Reach<'a, G>,
        known: impl Fn(Place) -> Option<u8> + Sync,
        progress: Progress,
    ) -> Result<Self, Error> {
        let plies = reach.layers.work_back(progress, |place, next: &[u8]| {
            if let Some(plies) = known(place) {
                return plies;
            }
            let Node::Decision(decision) = reach.node(place) else { return NEVER };
            let successors = reach.successors(place, decision);
            let fewest = successors.ranks().iter().map(|&rank| next[rank]).min();
            fewest.unwrap_or(NEVER).saturating_add(1)
        })?;
        Ok(Self { reach, plies })
    }

    fn plies(&self, place: Place) -> u8 {
        self.plies[place.layer][place.rank]
    }

    /// The moves that can be picked here and can lead to the goal, in ascending order, each with
    /// the place after it.
    pub fn ways_to_goal(&self, place: Place) -> Vec<(Move, Place)> {
        let Node::Decision(decision) = self.reach.node(place) else { return Vec::new() };
        let legal = G::legal(self.reach.layers.position(place));
        let mut ways = Vec::new();
        for (index, &rank) in self.reach.layers.successors(place).ranks().iter().enumerate() {
            let next = Place { layer: place.layer + 1, rank };
            if decision.legal_moves.contains(index) && self.plies(next) != NEVER {
                ways.push((legal.nth(index as u32), next));
            }
        }
        ways
    }

    /// Takes the moves of a shortest game to the goal, if there is one. Ties go to the smallest
    /// moves. It gives the goal's place, or the first on the way that passes the test.
    pub fn descend(
        &self,
        mut place: Place,
        stops_at: impl Fn(Place) -> bool,
        moves: &mut Vec<Move>,
    ) -> Option<Place> {
        while self.plies(place) != 0 && !stops_at(place) {
            let ways = self.ways_to_goal(place).into_iter();
            let (chosen, next) = ways.min_by_key(|&(_, next)| self.plies(next))?;
            moves.push(chosen);
            place = next;
        }
        Some(place)
    }
}
