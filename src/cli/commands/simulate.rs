//! `nimtris simulate`

use clap::ValueEnum;

use crate::cli::args::{Format, GameArgs, GamesArg, OutputArgs, OwnArgs, Pace, SeatArgs, SeedArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::core::game::Game;
use crate::core::monitor::{Monitor, Work};
use crate::core::simulate::Engine;
use crate::kits::{Job, Kit};
use crate::study::Experiment;
use crate::view::fields::{
    Per, {self},
};
use crate::view::text;

const EXAMPLES: &str = "\
Examples:
  nimtris simulate tris
  nimtris simulate nim --first smart --heaps 15,31,63 --by-heap --out heaps.csv";

/// Play many games, and give the win rates with their exact values
///
/// With neither seat named, the game's classic strategy plays the random one in both orders.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    seats: SeatArgs,
    #[command(flatten)]
    games: GamesArg,
    #[command(flatten)]
    pub game: GameArgs,
    /// Give a row for each starting heap
    #[arg(long)]
    pub by_heap: bool,
    /// Give a row for each game, with its moves; the default is then 10k games
    #[arg(long, conflicts_with = "by_heap")]
    per_game: bool,
    /// All engines play the same games: auto is the fastest, portable does without this CPU's
    /// newer instructions, and plain asks the strategies move by move
    #[arg(long, default_value = "auto", ignore_case = true)]
    engine: EngineName,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    own: OwnArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    Auto,
    Portable,
    Plain,
}

impl From<EngineName> for Engine {
    fn from(name: EngineName) -> Self {
        match name {
            EngineName::Auto => Self::Auto,
            EngineName::Portable => Self::Portable,
            EngineName::Plain => Self::Plain,
        }
    }
}

impl Job for &Args {
    type Output = Result<Status, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        let writer = self.output.open(Format::Table)?;
        self.seed.start_threads()?;
        let seated = self.seats.load(kit, &self.own, &self.output)?;
        let (pair, seed) = (seated.pair(), self.seed.seed);
        pair.check(kit.starts())?;

        let pace = Pace::slow_if(self.per_game || pair.is_slow());
        let (games, rows_per_pair) = if self.by_heap {
            (self.games.per_start(pace), kit.starts().positions().len())
        } else {
            (self.games.per_matchup(pace), 1)
        };
        let run = watched_run(games, seed).engine(self.engine.into());
        let pairs = if self.per_game { vec![pair] } else { seated.pairs() };
        let all_games = games.saturating_mul((rows_per_pair * pairs.len()) as u64);
        PROGRESS.begin(kit.about().title, Work::Games(all_games));
        let experiments = pairs.into_iter().map(|pair| Experiment { kit, pair, run });

        if self.per_game {
            let experiment = Experiment { kit, pair, run };
            let (pairing, rows) = (experiment.pairing(), pair.finish_after(experiment.games()));
            let view = |page: &[_]| text::games::list(kit, &pairing, seed, page);
            writer.stream(&fields::games(kit, &pairing, seed), rows, view)?;
        } else if self.by_heap {
            let rows = pair.finish_after(experiments.flat_map(Experiment::win_rates_by_start));
            writer.stream(&fields::win_rates(Per::Start), rows, text::win_rates::by_start)?;
        } else {
            let rows: Vec<_> = experiments.map(Experiment::win_rates).collect::<Result<_, _>>()?;
            pair.finish()?;
            let view = || text::win_rates::by_matchup(&rows);
            writer.write(&fields::win_rates(Per::Matchup), &rows, view)?;
        }
        Ok(Status::Done)
    }
}
