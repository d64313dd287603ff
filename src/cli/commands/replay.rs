//! `nimtris replay`

use std::num::NonZeroU64;

use clap::{ArgGroup, ValueEnum};

use crate::cli::args::{Format, GameArgs, GamesArg, OutputArgs, OwnArgs, Pace, SeatArgs, SeedArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::core::game::{Game, Outcome};
use crate::core::monitor::{Monitor, Work};
use crate::kits::{Job, Kit};
use crate::study::{Experiment, NumberedGame};
use crate::text::count::parse_games;
use crate::view::{fields, text};

const EXAMPLES: &str = "\
Examples:
  nimtris replay tris --game-number 1e12
  nimtris replay nim --heaps 63 --find second-wins";

const GAMES: &str = "How many games --find looks through: 1000, 500k, 2.5M, 1e9 [default: \
                     10M; with a bot 10k]";

/// Show one game of a run, move by move
///
/// The game is the one that simulate plays with the same strategies, heaps and seed. The exit
/// status is 1 if --find finds no such game.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("games", |games| games.help(GAMES)))]
#[command(group = ArgGroup::new("which").args(["game_number", "find"]).required(true))]
pub(crate) struct Args {
    #[command(flatten)]
    seats: SeatArgs,
    #[command(flatten)]
    pub game: GameArgs,
    /// The game's number, counted from 1
    #[arg(long, value_name = "K", value_parser = parse_games, allow_hyphen_values = true)]
    #[arg(conflicts_with = "games")]
    game_number: Option<u64>,
    /// The first of --games games that ends in this way
    #[arg(long, value_name = "RESULT", ignore_case = true)]
    find: Option<Wanted>,
    #[command(flatten)]
    games: GamesArg,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    own: OwnArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Wanted {
    FirstWins,
    Draw,
    SecondWins,
}

impl From<Wanted> for Outcome {
    fn from(wanted: Wanted) -> Self {
        match wanted {
            Wanted::FirstWins => Self::FirstWins,
            Wanted::Draw => Self::Draw,
            Wanted::SecondWins => Self::SecondWins,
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

        let run = watched_run(self.games.per_matchup(Pace::slow_if(pair.is_slow())), seed);
        let experiment = Experiment { kit, pair, run };
        let game = match (self.find, self.game_number.and_then(NonZeroU64::new)) {
            (Some(wanted), _) => find(experiment, wanted.into())?,
            (None, Some(number)) => Some(experiment.replay(number)?),
            (None, None) => None,
        };
        pair.finish()?;
        let Some(game) = game else { return Ok(Status::AnswerIsNo) };

        let (pairing, turns) = (experiment.pairing(), game.record.turns().collect::<Vec<_>>());
        let view = || text::games::replay(kit, &pairing, seed, &game);
        writer.write(&fields::turns(kit, &pairing, seed, &game), &turns, view)?;
        Ok(Status::Done)
    }
}

/// Says why, if there is no such game.
fn find<G: Game>(
    experiment: Experiment<G>,
    wanted: Outcome,
) -> Result<Option<NumberedGame<G>>, Failure> {
    let (game, run) = (experiment.kit.about(), experiment.run);
    let chance = experiment.exact().map(|odds| odds.chance(wanted).rate());
    if chance == Some(0.0) || !game.outcomes().contains(&wanted) {
        PROGRESS.say(&text::games::impossible(wanted));
        return Ok(None);
    }
    PROGRESS.begin(game.title, Work::Games(run.games));
    let found = experiment.find(wanted)?;
    if found.is_none() {
        PROGRESS.say(&text::games::not_found(wanted, run, chance));
    }
    Ok(found)
}
