//! The positions in which an agent is still to be asked.

use rustc_hash::FxHashSet;

use crate::game::Game;

/// Hands out each position once, in rounds, as a breadth-first search does.
pub(crate) struct Frontier<G: Game> {
    seen: FxHashSet<u64>,
    waiting: Vec<G::Position>,
}

impl<G: Game> Frontier<G> {
    pub fn new() -> Self {
        Self { seen: FxHashSet::default(), waiting: Vec::new() }
    }

    /// Adds a position in which the agent is to move, unless the game is over there.
    pub fn add(&mut self, position: G::Position) {
        if G::ended(position).is_none() && self.seen.insert(G::code(position)) {
            self.waiting.push(position);
        }
    }

    /// Adds wherever the opponent can go from this position.
    pub fn add_replies(&mut self, position: G::Position) {
        if G::ended(position).is_some() {
            return;
        }
        for reply in G::legal(position).iter() {
            self.add(G::play_unchecked(position, reply));
        }
    }

    /// The positions that were added since the last round.
    pub fn next_round(&mut self) -> Vec<G::Position> {
        std::mem::take(&mut self.waiting)
    }
}
