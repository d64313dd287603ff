//! `nimtris tournament`

use crate::cli::args::{Format, GameArgs, GamesArg, OutputArgs, OwnArgs, Pace, SeedArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::game::Game;
use crate::kits::{Job, Kit};
use crate::monitor::Monitor;
use crate::output::results::{self, Per};
use crate::output::view::tournament as view;
use crate::players::Player;
use crate::study::{Tournament, standings};

const EXAMPLES: &str = "\
Examples:
  nimtris tournament tris
  nimtris tournament nim smart dumb table:ada.csv 'bot:./bob' --standings";

const GAMES: &str = "Games per matchup: 1000, 500k, 2.5M, 1e9 [default: 10M; with a bot \
                     10k]";

/// Play every ordered pair of some strategies, and rank them
///
/// Each matchup has a seed of its own, shown in its row, with which simulate can repeat it. A bot
/// that fails drops out, the others play on, and the exit status is 3.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("games", |games| games.help(GAMES)))]
pub(crate) struct Args {
    #[command(flatten)]
    pub game: GameArgs,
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

impl Job for &Args {
    type Output = Result<Status, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        let game = kit.about();
        let names =
            if self.strategies.is_empty() { &game.listed_names() } else { &self.strategies };
        let specs = self.output.players(game, names)?;
        let writer = self.output.open(Format::Table)?;
        let players = self.own.load(kit, &specs)?;
        self.seed.start_threads()?;
        if players.len() == 1 {
            PROGRESS.note("a strategy alone plays only itself, and gets no score; name a rival");
        }

        let games = self.games.per_matchup(Pace::slow_if(players.iter().any(Player::is_agent)));
        let seed = self.seed.seed;
        let players: Vec<&Player<G>> = players.iter().collect();
        let played = Tournament::play(kit, &players, |_| watched_run(games, seed), &*PROGRESS)?;
        for failure in &played.failures {
            PROGRESS.error(&failure.to_string());
        }
        if played.labels.is_empty() {
            return Ok(Status::BotFailed);
        }

        let standings = standings(&played);
        let heading = view::heading(&played, games, seed);
        let ranking = view::standings(&standings) + &view::dropped_out(&played);
        if self.standings {
            let columns = results::standings(&played.setting, seed);
            writer.write(&columns, &standings, || format!("{heading}\n{ranking}"))?;
        } else {
            let view = || format!("{heading}\n{}\n{ranking}", view::cross_table(&played));
            writer.write(&results::win_rates(Per::Matchup), &played.matchups, view)?;
        }
        Ok(if played.failures.is_empty() { Status::Done } else { Status::BotFailed })
    }
}
