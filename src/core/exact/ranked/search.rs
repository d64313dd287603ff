//! How far each position of a matchup is from a goal, such as a loss.

use super::layers::START;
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
        let plies =
            reach.layers.work_back(progress, |place, next: &[u8]| match reach.node(place) {
                node if is_goal(node) => 0,
                Node::Decision(decision) => {
                    let successors = reach.successors(place, decision);
                    let fewest = successors.ranks().iter().map(|&rank| next[rank]).min();
                    fewest.unwrap_or(NEVER).saturating_add(1)
                }
                _ => NEVER,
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

    /// The moves of a shortest game to the goal, and where they lead. Ties go to the smallest moves.
    pub fn shortest(&self) -> Option<(Vec<Move>, Place)> {
        let (mut moves, mut place) = (Vec::new(), START);
        while self.plies(place) != 0 {
            let ways = self.ways_to_goal(place).into_iter();
            let (chosen, next) = ways.min_by_key(|&(_, next)| self.plies(next))?;
            moves.push(chosen);
            place = next;
        }
        Some((moves, place))
    }
}
