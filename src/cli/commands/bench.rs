//! `nimtris bench`

use crate::cli::args::{Format, GameArgs, OutputArgs, OwnArgs, SamplesArg, SeedArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::core::game::Game;
use crate::core::monitor::{Monitor, Work};
use crate::kits::{Job, Kit};
use crate::players::{IllegalMoves, Spec};
use crate::study::{Bench, BenchRow, instructive_names};
use crate::view::{fields, text};

const EXAMPLES: &str = "\
Examples:
  nimtris bench tris
  nimtris bench tris minimax:4 mcts:1000 --board 3x4
  nimtris bench nim smart ada.csv bob.py 'bot:./eva' --out times.csv";

const SAMPLES: &str = "The most times that a bot or mcts is asked in each position";

/// Time strategies' moves, and show how strong they are
///
/// Times each strategy for about a second, on the same positions from seeded games, and gives its
/// share of best moves and its score against random. A bot's time includes the pipe. A broken bot or
/// table gets an error, the others are still timed, and the exit status is 3 or 2.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("samples", |samples| samples.help(SAMPLES)))]
pub(crate) struct Args {
    #[command(flatten)]
    pub game: GameArgs,
    /// Built-in strategies, FILE.py, FILE.csv or bot:COMMAND [default: the built-in ones, and a
    /// few with parameters]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<String>,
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
        let game = kit.about();
        let usual_names = [game.listed_names(), instructive_names(game)].concat();
        let are_named = !self.strategies.is_empty();
        let names = if are_named { &self.strategies } else { &usual_names };
        let specs = self.output.players(game, names)?;
        let writer = self.output.open(Format::Table)?;
        self.seed.start_threads()?;

        let sampling = self.samples.with_seed(self.seed.seed);
        let Some(bench) = Bench::new(kit, self.own.loading(IllegalMoves::Refuse), sampling)? else {
            return Err(Failure::Usage(
                "these games are over before they begin, so there is no move to time; choose \
                 another start"
                    .to_owned(),
            ));
        };
        let mut rows = Vec::new();
        for spec in &specs {
            if are_named {
                rows.push(time_named(&bench, spec));
            } else {
                rows.extend(time_if_it_can_play(&bench, spec));
            }
        }
        let view = || text::bench::bench(kit, &rows, self.seed.seed);
        writer.write(&fields::bench_rows(kit, sampling), &rows, view)?;
        Ok(status(&rows))
    }
}

/// Times a strategy that the user named, and shows its error if it fails.
pub(super) fn time_named<G: Game>(bench: &Bench<G>, spec: &Spec) -> BenchRow<G> {
    let row = time_with_progress(bench, spec);
    if let Err(error) = &row.measured {
        PROGRESS.error(&error.to_string());
    }
    row
}

/// Times a strategy that nobody asked for. Some cannot play a game that is too large to solve.
pub(super) fn time_if_it_can_play<G: Game>(bench: &Bench<G>, spec: &Spec) -> Option<BenchRow<G>> {
    let row = time_with_progress(bench, spec);
    if let Err(reason) = &row.measured {
        PROGRESS.note(&format!("leaving out {}: {reason}", spec.label));
        return None;
    }
    Some(row)
}

fn time_with_progress<G: Game>(bench: &Bench<G>, spec: &Spec) -> BenchRow<G> {
    // The bar only names the strategy: moving it for each answer would add to the answer's time.
    PROGRESS.begin(&format!("Timing {}", spec.label), Work::Answers(1));
    bench.row(spec)
}

pub(super) fn status<G: Game>(rows: &[BenchRow<G>]) -> Status {
    let errors = rows.iter().filter_map(|row| row.measured.as_ref().err());
    errors.map(Status::of).max().unwrap_or(Status::Done)
}
