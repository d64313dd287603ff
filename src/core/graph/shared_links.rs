//! Shared links for games that count down.
//!
//! From heap 100 the moves lead to 99, 98, … 50, and from heap 99 to 98, 97, … 50. Rather than a
//! list for each heap, each seat gets one list of links, from the largest heap down to nothing.
//! A heap's successors are then a *window*: a range of consecutive links in that list.

use std::ops::Range;

use crate::core::game::{Countdown, Game, Seat};
use crate::core::strategy::Choice;

/// Keeps track of the two seats' lists, which are the first links of the graph.
pub(super) struct SharedLinks {
    largest_code: u64,
    /// A union-find forest. Entry `link + 1` leads to the nearest unvisited link at or before
    /// `link`, plus one, so that overlapping windows are not scanned again and again.
    unvisited: Vec<u32>,
}

impl SharedLinks {
    /// How many links the two lists take.
    pub fn size(largest_code: u64) -> u64 {
        largest_code.saturating_add(1).saturating_mul(2)
    }

    pub fn new(largest_code: u64) -> Self {
        Self { largest_code, unvisited: (0..=Self::size(largest_code) as u32).collect() }
    }

    /// The link that leads to the position with this code, unless the code is too large.
    pub fn link_to(&self, code: u64, seat: Seat) -> Option<u32> {
        let list_start = seat as u64 * (self.largest_code + 1);
        let place = self.largest_code.checked_sub(code)?;
        Some((list_start + place) as u32)
    }

    /// The links of a choice's moves, if they are all legal and lead to consecutive positions.
    pub fn window<G: Game>(
        &self,
        position: G::Position,
        seat: Seat,
        choice: &Choice,
    ) -> Option<Range<u32>> {
        let moves = choice.as_set()?;
        if !moves.is_within(G::legal(position)) {
            return None;
        }
        let link_of_move = |index| {
            let next = G::play_unchecked(position, moves.nth(index));
            self.link_to(G::code(next), seat.other())
        };
        let window = link_of_move(0)?..link_of_move(moves.len() - 1)? + 1;
        if window.len() != moves.len() as usize {
            return None;
        }
        if G::countdown(position) == Countdown::Promised {
            for index in 0..moves.len() {
                if link_of_move(index)? != window.start + index {
                    return None;
                }
            }
        }
        Some(window)
    }

    pub fn mark_visited(&mut self, link: u32) {
        self.unvisited[link as usize + 1] = link;
    }

    /// The window's last unvisited link, which leads to the smallest such position.
    pub fn last_unvisited(&mut self, window: &Range<u32>) -> Option<u32> {
        let mut entry = window.end as usize;
        while self.unvisited[entry] as usize != entry {
            // Halves the path, so that the next search is shorter.
            self.unvisited[entry] = self.unvisited[self.unvisited[entry] as usize];
            entry = self.unvisited[entry] as usize;
        }
        if entry > window.start as usize { Some(entry as u32 - 1) } else { None }
    }
}
