//! Which game, and from which starts.

use clap::builder::{PossibleValue, PossibleValuesParser};

use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::kits::{About, GameOptions, Job, all_games, with_kit};

#[derive(clap::Args)]
pub(crate) struct GameArgs {
    /// The game; tris is also called tic-tac-toe
    #[arg(value_name = "GAME", ignore_case = true, value_parser = game_names())]
    name: String,
    #[command(flatten)]
    heaps: HeapsArg,
}

#[derive(clap::Args)]
pub(crate) struct HeapsArg {
    /// Nim's starting heaps, such as 15, 10..100 or 15,31,63 [default: 10..100]
    #[arg(long, value_name = "H", allow_hyphen_values = true)]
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
        let options = GameOptions { by_heap, ..self.heaps.options() };
        with_kit(&self.name, &options, &*PROGRESS, job).map_err(Failure::Usage)?
    }
}
