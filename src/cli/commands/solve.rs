//! `nimtris solve`

use std::cell::Cell;

use crate::cli::args::{Format, GameArgs, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::core::game::Game;
use crate::kits::{Job, Kit};
use crate::players::PlayerError;
use crate::study::{SolvedRow, SolvedStart, solve};
use crate::view::{fields, text};

const EXAMPLES: &str = "\
Examples:
  nimtris solve nim
  nimtris solve nim --heaps 20 --by-move
  nimtris solve tris
  nimtris solve tris --board 4x4";

/// Say who wins with best play, in how many plies, and by which moves
///
/// A ply is one move by one player. The winner hurries and the loser delays, and a draw lasts as
/// long as it can. The best moves are all those that keep the win or the draw, quick or slow.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    pub game: GameArgs,
    /// Give a row for each legal move, with what it gives the player who makes it
    #[arg(long)]
    by_move: bool,
    #[command(flatten)]
    output: OutputArgs,
}

impl Job for &Args {
    type Output = Result<Status, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        kit.check_solvable().map_err(Failure::Usage)?;
        let writer = self.output.open(Format::Table)?;

        let starts = solve(kit.starts(), &*PROGRESS).map_err(PlayerError::from)?;
        let rows: Vec<SolvedRow<G>> = if self.by_move {
            starts.iter().flat_map(SolvedStart::rows_by_move).collect()
        } else {
            starts.iter().map(SolvedStart::row).collect()
        };
        let columns = fields::solved_rows(kit);
        if let [start] = &starts[..] {
            writer.write(&columns, &rows, || text::solve::one_start(kit, start, self.by_move))?;
        } else if self.by_move {
            // There can be millions of rows. The first page takes the summary, and leaves none.
            let summary = Cell::new(text::solve::summary(kit, &starts));
            let view = |page: &[_]| summary.take() + &text::solve::moves(kit, page);
            writer.stream(&columns, rows.into_iter().map(Ok), view)?;
        } else {
            writer.write(&columns, &rows, || text::solve::several_starts(kit, &starts))?;
        }
        Ok(Status::Done)
    }
}
