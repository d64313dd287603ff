//! Two players in their seats.

use super::error::PlayerError;
use super::player::Player;
use crate::core::agent::Match;
use crate::core::error::Error;
use crate::core::exact::{UNWATCHED, check_moves};
use crate::core::game::{Game, Seat, Starts};

#[derive(Clone, Copy)]
pub(crate) struct Pair<'a, G: Game> {
    pub first: &'a Player<'a, G>,
    pub second: &'a Player<'a, G>,
}

impl<'a, G: Game> Pair<'a, G> {
    pub fn player(self, seat: Seat) -> &'a Player<'a, G> {
        match seat {
            Seat::First => self.first,
            Seat::Second => self.second,
        }
    }

    pub fn has_agent(self) -> bool {
        self.first.is_agent() || self.second.is_agent()
    }

    /// Whether either player [is slow](Player::is_slow).
    pub fn is_slow(self) -> bool {
        self.first.is_slow() || self.second.is_slow()
    }

    pub fn match_from(self, starts: &'a Starts<G>) -> Match<'a, G> {
        Match::new(self.first.contestant(), self.second.contestant(), starts)
    }

    /// Fails if a table lacks a position that these two can reach, whether or not a game would
    /// come to it.
    pub fn check(self, starts: &'a Starts<G>) -> Result<(), PlayerError> {
        let Some(matchup) = self.match_from(starts).matchup() else { return Ok(()) };
        if !self.first.may_lack_moves() && !self.second.may_lack_moves() {
            return Ok(());
        }
        match check_moves(&matchup, UNWATCHED) {
            Ok(()) | Err(Error::TooLarge { .. }) => Ok(()),
            Err(error) => Err(self.explain(error)),
        }
    }

    /// [Finishes](Player::finish) both players.
    pub fn finish(self) -> Result<(), PlayerError> {
        self.first.finish()?;
        self.second.finish()
    }

    /// The rows, and then an error if finishing the players gives one.
    pub fn finish_after<T>(
        self,
        mut rows: impl Iterator<Item = Result<T, PlayerError>>,
    ) -> impl Iterator<Item = Result<T, PlayerError>> {
        let mut is_finished = false;
        std::iter::from_fn(move || {
            if is_finished {
                return None;
            }
            if let Some(row) = rows.next() {
                return Some(row);
            }
            is_finished = true;
            self.finish().err().map(Err)
        })
    }

    /// Puts an error in the terms of the player who caused it.
    pub fn explain(self, error: Error) -> PlayerError {
        match error {
            Error::NoMove { seat, .. } | Error::AgentFailed { seat, .. } => {
                self.player(seat).explain(error)
            }
            error => error.into(),
        }
    }
}
