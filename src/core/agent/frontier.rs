//! The positions in which an agent is still to be asked, and how each was first reached.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::core::game::{Game, Move, Record};

/// Hands out each position once, in rounds, as a breadth-first search does.
pub(crate) struct Frontier<G: Game> {
    /// By the position's code.
    arrivals: FxHashMap<u64, Arrival<G>>,
    waiting: Vec<G::Position>,
}

/// The last steps of a shortest game to a position.
enum Arrival<G: Game> {
    Start,
    /// The opponent made the game's first move.
    Opened {
        start: G::Position,
        opening: Move,
    },
    /// The agent answered in an earlier position, and the opponent replied.
    Replied {
        earlier: G::Position,
        answer: Move,
        reply: Move,
    },
}

impl<G: Game> Frontier<G> {
    pub fn new() -> Self {
        Self { arrivals: FxHashMap::default(), waiting: Vec::new() }
    }

    /// Adds a start from which the agent moves first.
    pub fn add(&mut self, start: G::Position) {
        self.arrive(start, Arrival::Start);
    }

    /// Adds wherever the opponent can go from a start.
    pub fn add_replies(&mut self, start: G::Position) {
        if G::ended(start).is_some() {
            return;
        }
        for opening in G::legal(start).iter() {
            self.arrive(G::play_unchecked(start, opening), Arrival::Opened { start, opening });
        }
    }

    /// Adds wherever the opponent can go after the agent's answer, if that is legal.
    pub fn add_replies_to(&mut self, earlier: G::Position, answer: Move) {
        let Some(next) = G::play(earlier, answer) else { return };
        if G::ended(next).is_some() {
            return;
        }
        for reply in G::legal(next).iter() {
            self.arrive(
                G::play_unchecked(next, reply),
                Arrival::Replied { earlier, answer, reply },
            );
        }
    }

    fn arrive(&mut self, position: G::Position, arrival: Arrival<G>) {
        if G::ended(position).is_none()
            && let Entry::Vacant(entry) = self.arrivals.entry(G::code(position))
        {
            entry.insert(arrival);
            self.waiting.push(position);
        }
    }

    /// The positions that were added since the last round.
    pub fn next_round(&mut self) -> Vec<G::Position> {
        std::mem::take(&mut self.waiting)
    }

    /// A shortest game to a position that was handed out.
    pub fn game_to(&self, mut position: G::Position) -> Record<G> {
        let mut moves = Vec::new();
        let start = loop {
            match self.arrivals[&G::code(position)] {
                Arrival::Start => break position,
                Arrival::Opened { start, opening } => {
                    moves.push(opening);
                    break start;
                }
                Arrival::Replied { earlier, answer, reply } => {
                    moves.extend([reply, answer]);
                    position = earlier;
                }
            }
        };
        moves.reverse();
        Record::new(start, moves)
    }
}
