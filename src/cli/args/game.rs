//! Which game, under which rules, and from which starts.

use clap::builder::{PossibleValue, PossibleValuesParser};

use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::kits::{About, GameOptions, Job, all_games, with_kit};

const NIM: &str = "Rules of Nim";
const TRIS: &str = "Rules of Tris";

#[derive(clap::Args)]
pub(crate) struct GameArgs {
    /// The game; tris is also called tic-tac-toe
    #[arg(value_name = "GAME", ignore_case = true, value_parser = game_names())]
    name: String,
    #[command(flatten)]
    nim: NimArgs,
    /// Rows by columns, up to 25 cells [default: 3x3]
    #[arg(long, value_name = "RxC", allow_hyphen_values = true, help_heading = TRIS)]
    board: Option<String>,
    /// How many marks in a line win [default: the board's shorter side]
    #[arg(long, value_name = "K", allow_hyphen_values = true, help_heading = TRIS)]
    line: Option<String>,
    /// Start from this board, such as X...O....; the first player is whoever moves next
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, help_heading = TRIS)]
    from: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct NimArgs {
    #[command(flatten)]
    heaps: HeapsArg,
    /// The amounts that may be taken: half, any, 1..3 or 1,3,4 [default: half; with --piles, any]
    #[arg(long, value_name = "AMOUNTS", allow_hyphen_values = true, help_heading = NIM)]
    take: Option<String>,
    /// What becomes of whoever moves last [default: loses]
    #[arg(long, value_name = "WHAT", ignore_case = true, help_heading = NIM)]
    #[arg(value_parser = ["loses", "wins"])]
    last: Option<String>,
    /// Several piles at once, such as 1,3,5,7, in place of --heaps. The move b3 takes 3 from the
    /// second
    #[arg(long, value_name = "SIZES", allow_hyphen_values = true, help_heading = NIM)]
    piles: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct HeapsArg {
    /// The starting heaps, of which each game draws one: 15, 10..100 or 15,31,63 [default: 10..100]
    #[arg(long, value_name = "H", allow_hyphen_values = true, help_heading = NIM)]
    heaps: Option<String>,
}

fn game_names() -> PossibleValuesParser {
    let names = |game: &About| PossibleValue::new(game.name).aliases(game.aliases);
    PossibleValuesParser::new(all_games().into_iter().map(names))
}

impl HeapsArg {
    pub fn options(&self) -> GameOptions {
        GameOptions { heaps: self.heaps.clone(), ..GameOptions::default() }
    }
}

impl NimArgs {
    /// Runs a command that is about Nim alone.
    pub fn run(&self, job: impl Job<Output = Result<Status, Failure>>) -> Result<Status, Failure> {
        with_kit("nim", &self.options(), &*PROGRESS, job).map_err(Failure::Usage)?
    }

    fn options(&self) -> GameOptions {
        let (take, last, piles) = (self.take.clone(), self.last.clone(), self.piles.clone());
        GameOptions { take, last, piles, ..self.heaps.options() }
    }
}

impl GameArgs {
    /// Runs a command with the kit of the game.
    pub fn run(&self, job: impl Job<Output = Result<Status, Failure>>) -> Result<Status, Failure> {
        self.run_by_heap(false, job)
    }

    /// The same, for a command that has the flag `--by-heap`.
    pub fn run_by_heap(
        &self,
        by_heap: bool,
        job: impl Job<Output = Result<Status, Failure>>,
    ) -> Result<Status, Failure> {
        let (board, line, from) = (self.board.clone(), self.line.clone(), self.from.clone());
        let options = GameOptions { by_heap, board, line, from, ..self.nim.options() };
        with_kit(&self.name, &options, &*PROGRESS, job).map_err(Failure::Usage)?
    }
}
