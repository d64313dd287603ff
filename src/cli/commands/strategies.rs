//! `nimtris strategies`

use crate::cli::destination::{Format, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::games::{Nim, Tris};
use crate::output::{columns, view};
use crate::players::Roster;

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
    pub(in crate::cli) fn run(&self) -> Result<Status, Failure> {
        let rows: Vec<_> = Nim::rows().chain(Tris::rows()).collect();
        let view = || view::listings::built_ins(&rows);
        self.output.open(Format::Table)?.write(&columns::built_ins(), &rows, view)
    }
}
