//! Two players in their seats.

use super::{Player, PlayerError, Roster};
use crate::error::Error;
use crate::game::{Game, Record, Starts};
use crate::graph::{Graph, SIZE_LIMIT};
use crate::simulate::plain;
use crate::strategy::Matchup;

/// The first mover, then the second.
#[derive(Clone, Copy)]
pub(crate) struct Pair<'a, G: Game>(pub [&'a Player<G>; 2]);

impl<'a, G: Roster> Pair<'a, G> {
    pub fn has_bot(self) -> bool {
        self.0.iter().any(|player| player.is_bot())
    }

    /// The matchup of the two strategies, unless one is a bot.
    pub fn matchup<'m>(self, starts: &'m Starts<G>) -> Option<Matchup<'m, G>>
    where
        'a: 'm,
    {
        Some(Matchup::new(self.0[0].strategy()?, self.0[1].strategy()?, starts))
    }

    /// Fails if a table lacks a position that these two can reach, whether or not a game would
    /// come to it.
    pub fn check(self, starts: &Starts<G>) -> Result<(), PlayerError> {
        let has_table = self.0.iter().any(|player| player.is_table());
        match self.matchup(starts).filter(|_| has_table).map(|it| Graph::new(&it, SIZE_LIMIT)) {
            None | Some(Ok(_) | Err(Error::TooLarge { .. })) => Ok(()),
            Some(Err(error)) => Err(self.explain(error)),
        }
    }

    /// Stops any bot; see [`Player::dismiss`].
    pub fn dismiss(self) -> Result<(), PlayerError> {
        self.0.into_iter().try_for_each(Player::dismiss)
    }

    /// The rows, and then an error if dismissing the players gives one.
    pub fn dismissed_after<T>(
        self,
        rows: impl Iterator<Item = Result<T, PlayerError>>,
    ) -> impl Iterator<Item = Result<T, PlayerError>> {
        rows.chain(std::iter::once_with(move || self.dismiss().err().map(Err)).flatten())
    }

    /// Puts an error in the terms of the player who caused it.
    pub fn explain(self, error: Error) -> PlayerError {
        match error {
            Error::NoMove { seat, .. } => self.0[seat as usize].explain(error),
            error => error.into(),
        }
    }

    /// Plays one game of a run with a bot, asking for every move.
    pub fn play_live(
        self,
        starts: &Starts<G>,
        seed: u64,
        game_number: u64,
    ) -> Result<Record<G>, PlayerError> {
        let stream = starts.stream(seed);
        let mut dice = stream.live_dice(game_number);
        let start = starts.draw(&mut dice);
        let mut moves = Vec::new();
        plain::play::<G, PlayerError>(start, |seat, position| {
            let request_seed = stream.request_seed(game_number, moves.len() as u64 + 1);
            let picked = self.0[seat as usize].pick((seat, position), &mut dice, request_seed);
            picked.inspect(|&chosen| moves.push(chosen))
        })?;
        Ok(Record::new(start, moves))
    }
}
