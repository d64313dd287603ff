//! One game, written down.

use std::fmt;

use super::interface::Game;
use super::moves::Move;
use super::outcome::{Outcome, Seat};
use crate::core::text::join;

/// A start and both players' moves. It is displayed as the moves alone: `1 5 9 3 7 4 8`.
///
/// The last move may be illegal, where an audit shows how a strategy breaks the rules.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    start: G::Position,
    moves: Vec<Move>,
}

/// One move of a [`Record`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turn<G: Game> {
    /// The move's place in the game, counted from 1.
    pub ply: usize,
    /// Who moved.
    pub seat: Seat,
    /// The position before the move.
    pub position: G::Position,
    /// The move.
    pub chosen: Move,
}

impl<G: Game> Record<G> {
    pub(crate) fn new(start: G::Position, moves: Vec<Move>) -> Self {
        Self { start, moves }
    }

    /// The position before the first move.
    pub fn start(&self) -> G::Position {
        self.start
    }

    /// Both players' moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move, with the position in which it was made.
    pub fn turns(&self) -> impl Iterator<Item = Turn<G>> {
        let mut next = Some(self.start);
        self.moves.iter().enumerate().map_while(move |(index, &chosen)| {
            let position = next?;
            next = G::play(position, chosen);
            Some(Turn { ply: index + 1, seat: Seat::BOTH[index % 2], position, chosen })
        })
    }

    /// How the game ended, or `None` if it stops at an illegal move.
    pub fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::of(self.seat_to_move(), G::ended(self.last_position()?)?))
    }

    /// The position after the last move, or `None` if a move is illegal.
    pub(crate) fn last_position(&self) -> Option<G::Position> {
        let mut position = self.start;
        for &chosen in &self.moves {
            position = G::play(position, chosen)?;
        }
        Some(position)
    }

    /// Who would move next.
    pub(crate) fn seat_to_move(&self) -> Seat {
        Seat::BOTH[self.moves.len() % 2]
    }
}

impl<G: Game> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&join(&self.moves, " "))
    }
}

// Written out because `derive` would ask for `G: PartialEq`.
impl<G: Game> PartialEq for Record<G> {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.moves == other.moves
    }
}

impl<G: Game> Eq for Record<G> {}
