//! The two kinds of player, and small ones that stand round another or in its place.

use std::sync::Arc;

use crate::core::agent::Agent;
use crate::core::any_game::{AnyGame, Position};
use crate::core::error::AgentError;
use crate::core::game::{Habit, Move};
use crate::core::monitor::Monitor;
use crate::core::strategy::{Choice, Strategy, Weights};

/// A script that could not be read. It fails whenever it is asked, and so drops out as a broken bot does.
pub(super) struct UnreadScript(pub AgentError);

impl Agent<AnyGame> for UnreadScript {
    fn ask(&self, _: Position, _seed: u32) -> Result<Move, AgentError> {
        Err(self.0.clone())
    }

    fn finish(&self) -> Result<(), AgentError> {
        Err(self.0.clone())
    }
}

/// A table that plays at random where it has no row.
pub(super) struct OrRandom<S>(pub S);

impl<S: Strategy<AnyGame>> Strategy<AnyGame> for OrRandom<S> {
    fn choose(&self, position: Position) -> Choice<'_> {
        let choice = self.0.choose(position);
        if choice.len() == 0 { Choice::Uniform(position.legal()) } else { choice }
    }
}

/// An agent that is asked no more once the work is cancelled.
pub(super) struct Cancellable<'k> {
    pub agent: Box<dyn Agent<AnyGame> + 'k>,
    pub monitor: &'k dyn Monitor,
}

impl Agent<AnyGame> for Cancellable<'_> {
    fn ask(&self, position: Position, seed: u32) -> Result<Move, AgentError> {
        if self.monitor.is_cancelled() {
            return Err(AgentError::of_the_system("the work was cancelled".to_owned()));
        }
        self.agent.ask(position, seed)
    }

    fn finish(&self) -> Result<(), AgentError> {
        self.agent.finish()
    }

    fn needs_order(&self) -> bool {
        self.agent.needs_order()
    }

    fn enumerate(&self, position: Position) -> Result<Option<Weights>, AgentError> {
        // Once it is cancelled, the first sample ends the work.
        if self.monitor.is_cancelled() { Ok(None) } else { self.agent.enumerate(position) }
    }
}

pub(crate) enum PlayerKind<'k> {
    /// It says how likely each move is.
    Strategy(Box<dyn Strategy<AnyGame> + 'k>),
    /// It can only be asked for a move.
    Agent(Box<dyn Agent<AnyGame> + 'k>),
}

/// The strategy within something that several players share.
pub(super) struct Shared<T>(pub Arc<T>, pub fn(&T) -> &dyn Strategy<AnyGame>);

impl<T: Send + Sync> Strategy<AnyGame> for Shared<T> {
    fn choose(&self, position: Position) -> Choice<'_> {
        (self.1)(&self.0).choose(position)
    }

    fn habit(&self) -> Habit {
        (self.1)(&self.0).habit()
    }
}
