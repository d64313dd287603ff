//! `nimtris simulate`

use clap::ValueEnum;

use crate::cli::args::{GameArgs, GamesArg, OwnArgs, Pace, SeatArgs, SeedArgs, for_game, nim_only};
use crate::cli::destination::{Format, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::output::columns::{self, Per};
use crate::output::view;
use crate::players::{Monitor, Roster, Work};
use crate::simulate::Engine;
use crate::study::Contest;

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
    game: GameArgs,
    /// Give a row for each starting heap
    #[arg(long)]
    by_heap: bool,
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

impl Args {
    pub(in crate::cli) fn run(&self) -> Result<Status, Failure> {
        for_game!(self.simulate())
    }

    fn simulate<G: Roster>(&self) -> Result<Status, Failure> {
        let opening = &self.game.heaps.opening::<G>()?;
        if self.by_heap {
            nim_only::<G>("--by-heap")?;
        }
        let results = self.output.open(Format::Table)?;
        let seated = self.seats.load::<G>(&self.own, &self.output)?;
        let pair = seated.pair();
        pair.check(&opening.starts)?;
        self.seed.start_threads()?;

        let pace = Pace::slow_if(self.per_game || pair.has_bot());
        let (games, rows_per_pair) = match self.by_heap {
            true => (self.games.per_heap(pace), opening.starts.positions().len()),
            false => (self.games.per_matchup(pace), 1),
        };
        let run = watched_run(games, self.seed.seed).engine(self.engine.into());
        let pairs = if self.per_game { vec![pair] } else { seated.pairs() };
        let contests: Vec<_> =
            pairs.into_iter().map(|pair| Contest { pair, opening, run }).collect();
        let all_games = games.saturating_mul((rows_per_pair * contests.len()) as u64);
        PROGRESS.begin(G::TITLE, Work::Games(all_games));

        if self.per_game {
            let (pairing, seed) = (contests[0].pairing(), self.seed.seed);
            let rows = contests[0].records()?.zip(1..).map(|(game, number)| Ok((number, game?)));
            let view = |page: &[_]| view::games::list::<G>(&pairing, seed, page);
            results.stream(&columns::games(&pairing, seed), pair.dismissed_after(rows), view)
        } else if self.by_heap {
            let rows = pair.dismissed_after(contests.iter().flat_map(Contest::win_rates_by_start));
            results.stream(
                &columns::win_rates(Per::Heap),
                rows,
                view::rates::win_rates_by_heap::<G>,
            )
        } else {
            let rows: Vec<_> = contests.iter().map(Contest::win_rates).collect::<Result<_, _>>()?;
            pair.dismiss()?;
            let view = || view::rates::win_rates::<G>(&rows);
            results.write(&columns::win_rates(Per::Matchup), &rows, view)
        }
    }
}
