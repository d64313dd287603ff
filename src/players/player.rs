//! Something that plays: a policy, whose every choice is known, or a bot, which can only be asked.

use std::time::Duration;

use super::bot::Bot;
use super::spec::Source;
use super::{IllegalMoves, Monitor, PlayerError, Roster, Sampling, Scope, Spec, policy};
use crate::dice::Dice;
use crate::error::Error;
use crate::exact::against_anyone;
use crate::game::{Game, Move, Seat, Starts};
use crate::graph::{Graph, SIZE_LIMIT};
use crate::simulate::plain;
use crate::strategy::{Strategy, Table};

/// The options that every player of a command is loaded with.
#[derive(Clone, Copy)]
pub(crate) struct Loading {
    pub random_if_missing: bool,
    pub illegal_moves: IllegalMoves,
    pub move_timeout: Duration,
    pub monitor: &'static dyn Monitor,
}

pub(crate) struct Player<G: Game> {
    pub label: String,
    mind: Mind<G>,
}

enum Mind<G: Game> {
    BuiltIn(&'static dyn Strategy<G>),
    Table { table: Table<G>, file: String },
    Bot(Bot),
}

/// A player's choices in every position that matters: its own, or a sample of a bot's.
pub(crate) enum Policy<'a, G: Game> {
    Exact(&'a dyn Strategy<G>),
    Sampled(Table<G>),
}

impl<G: Game> Policy<'_, G> {
    pub fn strategy(&self) -> &dyn Strategy<G> {
        match self {
            Self::Exact(strategy) => *strategy,
            Self::Sampled(table) => table,
        }
    }
}

impl<G: Roster> Player<G> {
    /// Reads a table at once. A bot is started when it is first asked.
    pub fn load(spec: &Spec<G>, loading: Loading) -> Result<Self, PlayerError> {
        let mind = match &spec.source {
            Source::BuiltIn(built_in) => Mind::BuiltIn(built_in.strategy),
            Source::Table(path) => {
                let read = policy::read::<G>(path, loading.illegal_moves);
                let policy::PolicyFile { mut table, name, notes } =
                    read.map_err(PlayerError::Input)?;
                notes.iter().for_each(|note| loading.monitor.note(note));
                table.random_if_missing = loading.random_if_missing;
                Mind::Table { table, file: name }
            }
            Source::Bot(command) => Mind::Bot(Bot::new(&spec.label, command.clone(), loading)),
        };
        Ok(Self { label: spec.label.clone(), mind })
    }

    /// The strategy, unless this is a bot.
    pub fn strategy(&self) -> Option<&dyn Strategy<G>> {
        match &self.mind {
            Mind::BuiltIn(strategy) => Some(*strategy),
            Mind::Table { table, .. } => Some(table),
            Mind::Bot(_) => None,
        }
    }

    pub fn is_bot(&self) -> bool {
        matches!(self.mind, Mind::Bot(_))
    }

    pub(super) fn is_table(&self) -> bool {
        matches!(self.mind, Mind::Table { .. })
    }

    /// What exact work needs. A bot is sampled in every position of the scope.
    pub fn policy(
        &self,
        scope: Scope<G>,
        sampling: Sampling,
    ) -> Result<Policy<'_, G>, PlayerError> {
        match &self.mind {
            Mind::BuiltIn(strategy) => Ok(Policy::Exact(*strategy)),
            Mind::Table { table, .. } => Ok(Policy::Exact(table)),
            Mind::Bot(bot) => bot.sample(scope, sampling).map(Policy::Sampled),
        }
    }

    /// One move. A policy rolls the dice for it; a bot is sent the seed.
    pub fn pick(
        &self,
        (seat, position): (Seat, G::Position),
        dice: &mut Dice,
        request_seed: u32,
    ) -> Result<Move, PlayerError> {
        let choice = match &self.mind {
            Mind::BuiltIn(strategy) => strategy.choose(position),
            Mind::Table { table, .. } => table.choose(position),
            Mind::Bot(bot) => return bot.ask::<G>(position, request_seed, IllegalMoves::Refuse),
        };
        plain::draw(choice, dice, seat, position).map_err(|error| self.explain(error))
    }

    /// Fails if a table lacks a position that any opponent can lead it to.
    pub fn check_against_anyone(&self, seat: Seat, starts: &Starts<G>) -> Result<(), PlayerError> {
        let Mind::Table { table, .. } = &self.mind else { return Ok(()) };
        let graph = Graph::new(&against_anyone(table, seat, starts), SIZE_LIMIT);
        graph.map(drop).map_err(|error| self.explain(error))
    }

    /// Stops a bot, and checks that it gave one answer for each request. Call it before any
    /// result of its games is final.
    pub fn dismiss(&self) -> Result<(), PlayerError> {
        if let Mind::Bot(bot) = &self.mind { bot.dismiss() } else { Ok(()) }
    }

    /// Puts an error of this player's in the user's terms.
    pub fn explain(&self, error: Error) -> PlayerError {
        match (&self.mind, error) {
            (Mind::Table { file, .. }, Error::NoMove { position, .. }) => {
                PlayerError::Input(format!(
                    "{file} has no row for position {position}, which can be reached; add one, or \
                     give --missing random"
                ))
            }
            (_, error) => error.into(),
        }
    }
}
