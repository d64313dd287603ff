//! Who plays, and how tables and bots are treated.

use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;

use super::output::OutputArgs;
use crate::agent::Sampling;
use crate::cli::exit::Failure;
use crate::cli::progress::PROGRESS;
use crate::game::Game;
use crate::kits::{About, Kit};
use crate::players::{IllegalMoves, Loading, Player, Seated, Spec, parse_players, usual_seats};
use crate::study::options::{USUAL_SAMPLES, USUAL_TIMEOUT, parse_samples, parse_timeout};
use crate::text::quoted;

const HEADING: &str = "Tables and bots";

#[derive(clap::Args)]
pub(crate) struct SeatArgs {
    /// Who moves first: a name from `nimtris strategies`, table:FILE or bot:COMMAND
    #[arg(long, value_name = "STRATEGY")]
    first: Option<String>,
    /// Who moves second. If only one player is named, the other plays at random
    #[arg(long, value_name = "STRATEGY")]
    second: Option<String>,
}

impl SeatArgs {
    pub fn load<'k, G: Game>(
        &self,
        kit: &'k dyn Kit<G>,
        own: &OwnArgs,
        output: &OutputArgs,
    ) -> Result<Seated<'k, G>, Failure> {
        let game = kit.about();
        let both_orders = self.first.is_none() && self.second.is_none();
        let [usual_first, usual_second] = usual_seats(game, both_orders);
        let first = self.first.as_deref().unwrap_or(usual_first);
        let second = self.second.as_deref().unwrap_or(usual_second);
        let players = own.load(kit, &output.players(game, &[first, second])?)?;
        Ok(Seated { players, both_orders })
    }
}

impl OutputArgs {
    /// The players of these names, none of which the results may replace.
    pub fn players(&self, game: &About, names: &[impl AsRef<str>]) -> Result<Vec<Spec>, Failure> {
        let specs = parse_players(game, names, &*PROGRESS)?;
        if let Some(out) = &self.out {
            refuse_to_replace(&specs, out)?;
        }
        Ok(specs)
    }
}

/// Fails if a file that is about to be written belongs to one of the players.
pub(crate) fn refuse_to_replace(specs: &[Spec], file: &Path) -> Result<(), Failure> {
    match specs.iter().find(|spec| spec.uses(file)) {
        None => Ok(()),
        Some(Spec { label, .. }) => Err(Failure::Usage(format!(
            "{} is a file of the strategy '{label}', and the results would replace it; choose \
             another --out",
            quoted(&file.display().to_string())
        ))),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Missing {
    Error,
    Random,
}

#[derive(clap::Args)]
pub(crate) struct OwnArgs {
    /// What a table does in a position for which it has no row
    #[arg(long, value_name = "WHAT", default_value = "error", help_heading = HEADING)]
    missing: Missing,
    /// How long a bot may take for a move; its first gets 30 seconds more
    #[arg(long, value_name = "SECONDS", default_value = USUAL_TIMEOUT, help_heading = HEADING)]
    #[arg(value_parser = parse_timeout, allow_hyphen_values = true)]
    move_timeout: Duration,
}

impl OwnArgs {
    pub fn is_random_if_missing(&self) -> bool {
        self.missing == Missing::Random
    }

    pub fn loading(&self, illegal_moves: IllegalMoves) -> Loading {
        Loading {
            random_if_missing: self.is_random_if_missing(),
            illegal_moves,
            move_timeout: self.move_timeout,
            monitor: &*PROGRESS,
        }
    }

    pub fn load<'k, G: Game>(
        &self,
        kit: &'k dyn Kit<G>,
        specs: &[Spec],
    ) -> Result<Vec<Player<'k, G>>, Failure> {
        let mut players = Vec::new();
        for spec in specs {
            players.push(Player::load(kit, spec, self.loading(IllegalMoves::Refuse))?);
        }
        Ok(players)
    }

    pub fn load_one<'k, G: Game>(
        &self,
        kit: &'k dyn Kit<G>,
        name: &str,
        output: &OutputArgs,
    ) -> Result<Player<'k, G>, Failure> {
        Ok(self.load(kit, &output.players(kit.about(), &[name])?)?.remove(0))
    }
}

#[derive(clap::Args)]
pub(crate) struct SamplesArg {
    /// How many times a bot or mcts is asked in each position
    #[arg(long, value_name = "N", default_value = USUAL_SAMPLES, allow_hyphen_values = true)]
    #[arg(value_parser = parse_samples)]
    #[arg(help_heading = HEADING)]
    pub samples: u64,
}

impl SamplesArg {
    pub fn with_seed(&self, seed: u64) -> Sampling {
        Sampling { samples: self.samples as u32, seed }
    }
}
