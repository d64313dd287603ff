//! Positions as they come up in real games.

use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;
use rand::seq::SliceRandom;

use crate::core::any_game::{AnyGame, Position};
use crate::core::error::Error;
use crate::core::game::Starts;
use crate::core::simulate::games;
use crate::core::strategy::{Matchup, Random};

/// Too many positions for a branch predictor to learn by heart.
const GAMES: usize = 10_000;
/// No more games are played once there are this many positions.
const ENOUGH_POSITIONS: usize = 250_000;

/// The position before each move of some games between random players, repeats included. They are
/// shuffled, so that the first few are a fair sample of them all.
///
/// `benches/speed/finders.rs` makes the same list.
pub(super) fn game_positions(starts: &Starts<AnyGame>, seed: u64) -> Result<Vec<Position>, Error> {
    let mut positions = Vec::new();
    for game in games(&Matchup::new(&Random, &Random, starts), seed).take(GAMES) {
        positions.extend(game?.turns().map(|turn| turn.position));
        if positions.len() >= ENOUGH_POSITIONS {
            break;
        }
    }
    positions.shuffle(&mut Xoshiro128PlusPlus::seed_from_u64(seed));
    Ok(positions)
}
