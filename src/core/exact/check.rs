//! Checks that the strategies of a matchup can play all its games.

use super::progress::Progress;
use super::ranked::{Layers, Reach};
use crate::core::error::Error;
use crate::core::game::Game;
use crate::core::graph::{Graph, SIZE_LIMIT};
use crate::core::strategy::Matchup;

/// Fails if a strategy can reach a position where it has no move, or an illegal one.
pub(crate) fn check_moves<G: Game>(matchup: &Matchup<G>, progress: Progress) -> Result<(), Error> {
    match Layers::if_large(matchup.starts()) {
        Some(layers) => {
            layers.announce(1, progress)?;
            Reach::new(&layers, matchup, progress)?;
        }
        None => _ = Graph::new(matchup, SIZE_LIMIT)?,
    }
    Ok(())
}
