//! `nimtris tournament`

use crate::cli::args::{GameArgs, GamesArg, OwnArgs, Pace, SeedArgs, for_game};
use crate::cli::destination::{Format, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::output::columns::{self, Per};
use crate::output::view::tournament as view;
use crate::players::{Monitor, Player, Roster};
use crate::study::Tournament;

const EXAMPLES: &str = "\
Examples:
  nimtris tournament tris
  nimtris tournament nim smart dumb table:ada.csv 'bot:./bob' --standings";

const GAMES: &str = "Games per matchup: 1000, 500k, 2.5M, 1e9 [default: 10M; with a bot \
                     10k]";

/// Play every ordered pair of some strategies, and rank them
///
/// Each matchup has a seed of its own, shown in its row, with which simulate can repeat it.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("games", |games| games.help(GAMES)))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Built-in strategies, table:FILE or bot:COMMAND [default: all built-in ones]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<String>,
    #[command(flatten)]
    games: GamesArg,
    /// Give a row for each strategy, and not for each matchup
    #[arg(long)]
    standings: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    own: OwnArgs,
}

impl Args {
    pub(in crate::cli) fn run(&self) -> Result<Status, Failure> {
        for_game!(self.tournament())
    }

    fn tournament<G: Roster>(&self) -> Result<Status, Failure> {
        let opening = self.game.heaps.opening::<G>()?;
        let names = if self.strategies.is_empty() { &G::listed() } else { &self.strategies };
        let specs = self.output.players::<G>(names)?;
        let results = self.output.open(Format::Table)?;
        let players = self.own.load(&specs)?;
        self.seed.start_threads()?;
        if players.len() == 1 {
            PROGRESS.note("a strategy alone plays only itself, and gets no score; name a rival");
        }

        let games = self.games.per_matchup(Pace::slow_if(players.iter().any(Player::is_bot)));
        let seed = self.seed.seed;
        let played =
            Tournament::play(&players, &opening, |_| watched_run(games, seed), &*PROGRESS)?;

        let (heading, standings) = (view::heading::<G>(&played, seed), view::standings(&played));
        if self.standings {
            let columns = columns::standings::<G>(&opening.heaps, seed);
            results.write(&columns, &played.standings(), || format!("{heading}\n{standings}"))
        } else {
            let view = || format!("{heading}\n{}\n{standings}", view::cross_table::<G>(&played));
            results.write(&columns::win_rates(Per::Matchup), &played.matchups, view)
        }
    }
}
