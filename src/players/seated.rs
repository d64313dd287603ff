//! The players that the user put in the two seats, and who sits where none was named.

use super::pair::Pair;
use super::player::Player;
use crate::core::game::Game;
use crate::kits::About;

pub(crate) struct Seated<'k, G: Game> {
    /// One player, if both seats name the same.
    pub players: Vec<Player<'k, G>>,
    /// Whether the user named neither seat.
    pub both_orders: bool,
}

/// The strategies that take the first and the second seat, where that seat was not named.
pub(crate) fn usual_seats(game: &About, neither_is_named: bool) -> [&'static str; 2] {
    if neither_is_named { [game.classic, game.random] } else { [game.random, game.random] }
}

impl<G: Game> Seated<'_, G> {
    pub fn pair(&self) -> Pair<'_, G> {
        Pair { first: &self.players[0], second: &self.players[self.players.len() - 1] }
    }

    /// The pair, and then its reverse if the user named neither seat.
    pub fn pairs(&self) -> Vec<Pair<'_, G>> {
        let pair = self.pair();
        if self.both_orders {
            vec![pair, Pair { first: pair.second, second: pair.first }]
        } else {
            vec![pair]
        }
    }
}
