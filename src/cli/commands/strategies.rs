//! `nimtris strategies`

use crate::cli::args::{Format, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::kits::all_games;
use crate::players::strategy_rows;
use crate::view::{fields, text};

const EXAMPLES: &str = "\
Examples:
  nimtris strategies
  nimtris strategies --format json";

/// List the built-in strategies, with their rules
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(&self) -> Result<Status, Failure> {
        let games = all_games();
        let rows = strategy_rows(&games);
        let view = || text::listings::built_ins(&games);
        self.output.open(Format::Table)?.write(&fields::built_ins(), &rows, view)?;
        Ok(Status::Done)
    }
}
