//! A script that could not be read, among players who should play on without it.

use crate::core::agent::Agent;
use crate::core::error::AgentError;
use crate::core::game::{Game, Move};

/// Fails whenever it is asked, and so drops out as a broken bot does.
pub(super) struct UnreadScript(pub AgentError);

impl<G: Game> Agent<G> for UnreadScript {
    fn ask(&self, _: G::Position, _seed: u32) -> Result<Move, AgentError> {
        Err(self.0.clone())
    }

    fn finish(&self) -> Result<(), AgentError> {
        Err(self.0.clone())
    }
}
