//! `nimtris replay`

use std::num::NonZeroU64;

use clap::{ArgGroup, ValueEnum};

use crate::cli::args::{GameArgs, GamesArg, OwnArgs, Pace, SeatArgs, SeedArgs, for_game};
use crate::cli::count::parse_games;
use crate::cli::destination::{Format, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::game::Outcome;
use crate::output::columns::{self, NumberedGame};
use crate::output::figures::rarity;
use crate::output::view::{self, Picture};
use crate::players::{Monitor, Roster, Work};
use crate::study::Contest;
use crate::text::counted;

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
    game: GameArgs,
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

impl Args {
    pub(in crate::cli) fn run(&self) -> Result<Status, Failure> {
        for_game!(self.replay())
    }

    fn replay<G: Roster + Picture>(&self) -> Result<Status, Failure> {
        let opening = &self.game.heaps.opening::<G>()?;
        let results = self.output.open(Format::Table)?;
        let seated = self.seats.load::<G>(&self.own, &self.output)?;
        let (pair, seed) = (seated.pair(), self.seed.seed);
        pair.check(&opening.starts)?;
        self.seed.start_threads()?;

        let run = watched_run(self.games.per_matchup(Pace::slow_if(pair.has_bot())), seed);
        let contest = Contest { pair, opening, run };
        let game = match (self.find, self.game_number.and_then(NonZeroU64::new)) {
            (Some(wanted), _) => find(&contest, wanted.into())?,
            (None, Some(number)) => Some((number.get(), contest.replay(number)?)),
            (None, None) => None,
        };
        pair.dismiss()?;
        let Some(game) = game else { return Ok(Status::AnswerIsNo) };

        let (pairing, turns) = (contest.pairing(), game.1.turns().collect::<Vec<_>>());
        let view = || view::games::replay(&pairing, seed, &game);
        results.write(&columns::turns(&pairing, seed, &game), &turns, view)
    }
}

/// Says why, if there is no such game.
fn find<G: Roster>(
    contest: &Contest<G>,
    wanted: Outcome,
) -> Result<Option<NumberedGame<G>>, Failure> {
    let chance = contest.exact().map(|odds| odds.chance(wanted).rate());
    if chance == Some(0.0) || wanted == Outcome::Draw && !G::HAS_DRAWS {
        PROGRESS
            .say(&format!("no game of this matchup can end in {wanted}: its exact chance is 0"));
        return Ok(None);
    }
    PROGRESS.begin(G::TITLE, Work::Games(contest.run.games));
    let found = contest.find(wanted)?;
    if found.is_none() {
        let chance = chance.map(|rate| format!("its chance is {}, so ", rarity(rate)));
        PROGRESS.say(&format!(
            "no {wanted} in {} of seed {}; {}try more --games",
            counted(contest.run.games, "game"),
            contest.run.seed,
            chance.unwrap_or_default()
        ));
    }
    Ok(found)
}
