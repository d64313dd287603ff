//! `nimtris odds`

use crate::cli::args::{GameArgs, OwnArgs, SamplesArg, SeatArgs, SeedArgs, for_game, nim_only};
use crate::cli::destination::{Format, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::output::columns::{self, Per};
use crate::output::view::rates;
use crate::players::{Monitor, Roster};
use crate::study::{PairOdds, pair_odds};

const EXAMPLES: &str = "\
Examples:
  nimtris odds tris --first random --second random
  nimtris odds nim --first smart --heaps 7,15,31 --by-heap";

/// Compute the exact chances of a matchup, as fractions
///
/// With neither seat named, the game's classic strategy meets the random one in both orders.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    seats: SeatArgs,
    #[command(flatten)]
    game: GameArgs,
    /// Give a row for each starting heap
    #[arg(long)]
    by_heap: bool,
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
        for_game!(self.odds())
    }

    fn odds<G: Roster>(&self) -> Result<Status, Failure> {
        let opening = self.game.heaps.exact_opening::<G>()?;
        if self.by_heap {
            nim_only::<G>("--by-heap")?;
        }
        let results = self.output.open(Format::Table)?;
        let seated = self.seats.load::<G>(&self.own, &self.output)?;
        self.seed.start_threads()?;

        let mut rows = Vec::new();
        for pair in seated.pairs() {
            let sampling = self.samples.with_seed(self.seed.seed);
            let (overall, by_heap) = pair_odds(pair, &opening, sampling)?;
            rows.extend(if self.by_heap { by_heap } else { vec![overall] });
        }
        if rows.iter().any(PairOdds::lacks_fractions) {
            PROGRESS.note("the fractions grew too long to compute, so only the rates are given");
        }
        match self.by_heap {
            true => {
                results.write(&columns::odds(Per::Heap), &rows, || rates::odds_by_heap::<G>(&rows))
            }
            false => results.write(&columns::odds(Per::Matchup), &rows, || rates::odds::<G>(&rows)),
        }
    }
}
