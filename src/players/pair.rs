//! Two players in their seats.

use super::error::PlayerError;
use super::player::Player;
use crate::core::agent::Match;
use crate::core::any_game::AnyGame;
use crate::core::error::Error;
use crate::core::exact::{UNWATCHED, check_moves};
use crate::core::game::{Seat, Starts};

#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub first: &'a Player<'a>,
    pub second: &'a Player<'a>,
}

impl<'a> Pair<'a> {
    pub fn player(self, seat: Seat) -> &'a Player<'a> {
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

    pub fn match_from(self, starts: &'a Starts<AnyGame>) -> Match<'a, AnyGame> {
        AnyGame::match_of(self.first.contestant(), self.second.contestant(), starts)
    }

    /// Fails if a table lacks a position that these two can reach, whether or not a game would
    /// come to it.
    pub fn check(self, starts: &'a Starts<AnyGame>) -> Result<(), PlayerError> {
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

pub(crate) struct Seated<'k> {
    /// One player, if both seats name the same.
    pub players: Vec<Player<'k>>,
    /// Whether the user named neither seat.
    pub both_orders: bool,
}

impl Seated<'_> {
    pub fn pair(&self) -> Pair<'_> {
        Pair { first: &self.players[0], second: &self.players[self.players.len() - 1] }
    }

    /// The pair, and then its reverse if the user named neither seat.
    pub fn pairs(&self) -> Vec<Pair<'_>> {
        let pair = self.pair();
        if self.both_orders {
            vec![pair, Pair { first: pair.second, second: pair.first }]
        } else {
            vec![pair]
        }
    }
}
