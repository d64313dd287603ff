//! Shared links for games that count down.
//!
//! From heap 100 the moves lead to 99, 98, … 50, and from heap 99 to 98, 97, … 50. Rather than a
//! list for each heap, each seat gets one line of links, from the largest heap down to nothing,
//! and a heap's successors are a window on it.

use std::ops::Range;

use crate::game::{Game, Seat};
use crate::strategy::Choice;

/// The two seats' lines, which are the first links of the graph.
pub(super) struct Lines {
    /// The largest code.
    top: u64,
    /// A union-find forest. Entry `slot + 1` leads to the nearest unvisited slot at or before
    /// `slot`, plus one, so that overlapping windows are not scanned again and again.
    unvisited: Vec<u32>,
}

impl Lines {
    /// How many links the lines take, for codes up to `top`.
    pub fn size(top: u64) -> u64 {
        top.saturating_add(1).saturating_mul(2)
    }

    pub fn new(top: u64) -> Self {
        Self { top, unvisited: (0..=Self::size(top) as u32).collect() }
    }

    /// The link that leads to a position, if its code is on the line.
    pub fn slot(&self, code: u64, seat: Seat) -> Option<u32> {
        Some((seat as u64 * (self.top + 1) + self.top.checked_sub(code)?) as u32)
    }

    /// The links of a choice's moves, if they are all legal and lead to consecutive positions.
    pub fn window<G: Game>(
        &self,
        position: G::Position,
        seat: Seat,
        choice: &Choice,
    ) -> Option<Range<u32>> {
        let &Choice::Uniform(moves) = choice else { return None };
        if !moves.is_within(G::legal(position)) {
            return None;
        }
        let slot =
            |index| self.slot(G::code(G::play_unchecked(position, moves.nth(index))), seat.other());
        let window = slot(0)?..slot(moves.len() - 1)? + 1;
        (window.len() == moves.len() as usize).then_some(window)
    }

    pub fn mark_visited(&mut self, slot: u32) {
        self.unvisited[slot as usize + 1] = slot;
    }

    /// The unvisited slot of the window that holds the smallest position.
    pub fn last_unvisited(&mut self, window: &Range<u32>) -> Option<u32> {
        let mut at = window.end as usize;
        while self.unvisited[at] as usize != at {
            self.unvisited[at] = self.unvisited[self.unvisited[at] as usize];
            at = self.unvisited[at] as usize;
        }
        (at as u32).checked_sub(1).filter(|slot| window.contains(slot))
    }
}
