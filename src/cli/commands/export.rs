//! `nimtris export`

use crate::cli::args::{GameArgs, OwnArgs, SamplesArg, SeedArgs, for_game};
use crate::cli::destination::{Format, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::error::Error;
use crate::game::Seat;
use crate::output::{columns, view};
use crate::players::{Monitor, Roster, Scope};
use crate::text::counted;

const EXAMPLES: &str = "\
Examples:
  nimtris export tris weighted-product --out mine.csv
  nimtris export nim 'bot:python3 slow.py' --samples 1 --out fast.csv";

/// Write a strategy as a policy table
///
/// The table has rows for every position of the game, in Nim up to the largest of --heaps. As
/// table:FILE it plays the same games as its source, unless that is a bot, which is sampled.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// A built-in strategy, table:FILE or bot:COMMAND
    strategy: String,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    own: OwnArgs,
    #[command(flatten)]
    samples: SamplesArg,
}

impl Args {
    pub(in crate::cli) fn run(&self) -> Result<Status, Failure> {
        for_game!(self.export())
    }

    fn export<G: Roster>(&self) -> Result<Status, Failure> {
        let positions = G::open_positions(&self.game.heaps.exact_opening::<G>()?.starts);
        let results = self.output.open(Format::Csv)?;
        let player = self.own.load_one::<G>(&self.strategy, &self.output)?;
        self.seed.start_threads()?;

        let sampling = self.samples.with_seed(self.seed.seed);
        let policy = player.policy(Scope::These(&positions), sampling)?;
        let choose = |position| policy.strategy().choose(position);
        if let Some(position) = positions.iter().find(|&&it| choose(it).len() == 0) {
            let missing = Error::NoMove { seat: Seat::First, position: position.to_string() };
            return Err(player.explain(missing).into());
        }
        if player.is_bot() {
            let (answers, seed) = (counted(sampling.samples, "answer"), sampling.seed);
            PROGRESS.note(&format!("this is a sample of {answers} per position (seed {seed})"));
        }
        let rows = positions.iter().flat_map(|&position| {
            choose(position).weighted().map(move |(chosen, weight)| Ok((position, chosen, weight)))
        });
        results.stream(&columns::table_rows::<G>(), rows, view::listings::table_rows::<G>)
    }
}
