//! Who plays, and how tables and bots are treated.

use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;

use super::output::OutputArgs;
use crate::cli::exit::Failure;
use crate::cli::progress::PROGRESS;
use crate::core::agent::Sampling;
use crate::core::game::Game;
use crate::kits::{About, Kit};
use crate::players::{
    IllegalMoves, Loading, Player, Seated, Spec, TableOptions, parse_players, usual_seats,
};
use crate::study::options::{USUAL_SAMPLES, USUAL_TIMEOUT, parse_samples, parse_timeout};
use crate::text::quoted;

const HEADING: &str = "Tables and bots";

#[derive(clap::Args)]
pub(crate) struct SeatArgs {
    /// Who moves first: a name from `nimtris strategies`, FILE.py, FILE.csv or bot:COMMAND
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
    /// Which of a Q-table's equal best moves is played [default: uniform]
    #[arg(long, value_name = "uniform|first|last", help_heading = HEADING)]
    #[arg(value_parser = table_option("ties"))]
    ties: Option<String>,
    /// The value of a legal move that has no row in a Q-table. Without it, it is never played
    #[arg(long, value_name = "VALUE", help_heading = HEADING, allow_hyphen_values = true)]
    #[arg(value_parser = table_option("unseen"))]
    unseen: Option<String>,
    /// A table's boards all show the player to move with this mark
    #[arg(long, value_name = "MARK", help_heading = HEADING, allow_hyphen_values = true)]
    #[arg(value_parser = table_option("mover"))]
    mover: Option<String>,
    /// The mark that moves first on a table's boards, if that is not X or 1
    #[arg(long, value_name = "MARK", help_heading = HEADING, allow_hyphen_values = true, conflicts_with = "mover")]
    #[arg(value_parser = table_option("first-mark"))]
    first_mark: Option<String>,
    /// The number of a table's first move, where legality does not tell
    #[arg(long, value_name = "0|1", help_heading = HEADING)]
    #[arg(value_parser = table_option("cells"))]
    cells: Option<String>,
    /// Whether a table plays its highest number, or draws moves in proportion
    #[arg(long, value_name = "values|weights", help_heading = HEADING)]
    #[arg(value_parser = table_option("numbers"))]
    numbers: Option<String>,
    /// How long a bot or script may take for a move; its first gets 30 seconds more
    #[arg(long, value_name = "SECONDS", default_value = USUAL_TIMEOUT, help_heading = HEADING)]
    #[arg(value_parser = parse_timeout, allow_hyphen_values = true)]
    move_timeout: Duration,
}

/// Checks the value of one of a table's options, so that clap reports a bad one.
fn table_option(name: &'static str) -> impl Fn(&str) -> Result<String, String> + Clone {
    move |value| TableOptions::default().set(name, value).map(|()| value.to_owned())
}

impl OwnArgs {
    fn table_options(&self) -> TableOptions {
        let values =
            [&self.ties, &self.unseen, &self.mover, &self.first_mark, &self.cells, &self.numbers];
        let mut options = TableOptions::default();
        for (name, value) in TableOptions::NAMES.into_iter().zip(values) {
            if let Some(value) = value {
                options.set(name, value).expect("clap has checked the value");
            }
        }
        options
    }

    pub fn is_random_if_missing(&self) -> bool {
        self.missing == Missing::Random
    }

    pub fn loading(&self, illegal_moves: IllegalMoves) -> Loading {
        Loading {
            random_if_missing: self.is_random_if_missing(),
            table: self.table_options(),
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
    /// How many times a script, a bot or mcts is asked in each position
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
