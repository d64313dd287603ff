//! `nimtris adapter`

use std::path::PathBuf;

use crate::cli::destination::Destination;
use crate::cli::exit::{Failure, Status};
use crate::players::adapter_source;

const EXAMPLES: &str = "\
Examples:
  nimtris adapter --out nimtris_adapter.py
  nimtris audit tris 'bot:python3 nimtris_adapter.py mine.py computer_move'";

/// Print the script that turns a Python function into a bot
///
/// Naming a script, as in `nimtris audit tris mine.py`, runs it for you, so it need not be saved.
/// `python3 nimtris_adapter.py --help` lists its options.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Write it to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(&self) -> Result<Status, Failure> {
        Destination::open(self.out.as_deref())?.write_text(&adapter_source())?;
        Ok(Status::Done)
    }
}
