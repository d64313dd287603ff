//! `nimtris odds`

use crate::cli::args::{Format, GameArgs, OutputArgs, OwnArgs, SamplesArg, SeatArgs, SeedArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::core::game::Game;
use crate::core::monitor::Monitor;
use crate::kits::{Job, Kit};
use crate::study::{PairOdds, only_start, pair_odds, pair_odds_by_move};
use crate::view::fields::{
    Per, {self},
};
use crate::view::text::remarks::FRACTIONS_DROPPED;
use crate::view::text::{self};

const EXAMPLES: &str = "\
Examples:
  nimtris odds tris --first random --second random
  nimtris odds nim --first smart --heaps 7,15,31 --by-heap
  nimtris odds tris --first weighted-product --by-move";

/// Compute the exact chances of a matchup, and its mean length, as fractions
///
/// With neither seat named, the game's classic strategy meets the random one in both orders.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    seats: SeatArgs,
    #[command(flatten)]
    pub game: GameArgs,
    /// Give a row for each starting heap
    #[arg(long)]
    pub by_heap: bool,
    /// Give a row for each move with which the first player could be made to open
    #[arg(long, conflicts_with = "by_heap")]
    by_move: bool,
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
        kit.check_solvable().map_err(Failure::Usage)?;
        let forced_start =
            if self.by_move { Some(only_start(kit).map_err(Failure::Usage)?) } else { None };
        let writer = self.output.open(Format::Table)?;
        self.seed.start_threads()?;
        let seated = self.seats.load(kit, &self.own, &self.output)?;

        let sampling = self.samples.with_seed(self.seed.seed);
        let mut rows = Vec::new();
        for pair in seated.pairs() {
            rows.extend(match forced_start {
                Some(start) => pair_odds_by_move(kit, pair, sampling, start)?,
                None => pair_odds(kit, pair, sampling, self.by_heap)?,
            });
        }
        if rows.iter().any(PairOdds::lacks_fractions) {
            PROGRESS.note(FRACTIONS_DROPPED);
        }
        if let Some(start) = forced_start {
            let view = || text::odds::by_move(kit.board(start).as_ref(), &rows);
            writer.write(&fields::odds(Per::Matchup), &rows, view)?;
        } else if self.by_heap {
            writer.write(&fields::odds(Per::Start), &rows, || text::odds::by_start(&rows))?;
        } else {
            writer.write(&fields::odds(Per::Matchup), &rows, || text::odds::by_matchup(&rows))?;
        }
        Ok(Status::Done)
    }
}
