//! `nimtris export`

use crate::cli::args::{Format, GameArgs, OutputArgs, OwnArgs, SamplesArg, SeedArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::core::error::Error;
use crate::core::game::{Game, Seat};
use crate::core::monitor::Monitor;
use crate::kits::{Job, Kit};
use crate::text::counted;
use crate::view::fields::{
    TableRow, {self},
};
use crate::view::text;

const EXAMPLES: &str = "\
Examples:
  nimtris export tris weighted-product --out mine.csv
  nimtris export nim slow.py --samples 1 --out fast.csv";

/// Write a strategy as a policy table
///
/// The table has rows for every position of the game, in Nim up to the largest of --heaps. Named
/// as a strategy, the file plays the same games as its source, unless that is a script, a bot or
/// mcts, which are sampled.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    pub game: GameArgs,
    /// A built-in strategy, FILE.py, FILE.csv or bot:COMMAND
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

impl Job for &Args {
    type Output = Result<Status, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        kit.check_small().map_err(Failure::Usage)?;
        let writer = self.output.open(Format::Csv)?;
        self.seed.start_threads()?;
        let player = self.own.load_one(kit, &self.strategy, &self.output)?;

        let positions = kit.table_positions();
        let sampling = self.samples.with_seed(self.seed.seed);
        let strategy = player.strategy_in(&positions, sampling).map_err(|stopped| stopped.error)?;
        for &position in &positions {
            if strategy.choose(position).len() == 0 {
                let missing = Error::NoMove { seat: Seat::First, position: position.to_string() };
                return Err(player.explain(missing).into());
            }
        }
        if player.is_agent() {
            let (answers, seed) = (counted(sampling.samples, "answer"), sampling.seed);
            PROGRESS.note(&format!("this is a sample of {answers} per position (seed {seed})"));
        }
        let rows = positions.iter().flat_map(|&position| {
            let weights = strategy.choose(position).weights();
            weights.map(move |(chosen, weight)| Ok(TableRow { position, chosen, weight }))
        });
        let view = |page: &[_]| text::listings::table_rows(kit, page);
        writer.stream(&fields::table_rows(kit), rows, view)?;
        Ok(Status::Done)
    }
}
