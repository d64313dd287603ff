//! How far each position of a matchup is from a goal, such as a loss.

use super::reach::{Node, Reach};
use crate::core::error::Error;
use crate::core::exact::progress::Progress;
use crate::core::game::{Game, Move, Place};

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
