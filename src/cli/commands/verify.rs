//! `nimtris verify`

use crate::cli::args::{
    Format, GamesArg, NimArgs, OutputArgs, OwnArgs, Pace, SamplesArg, SeedArgs,
};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::core::game::Game;
use crate::core::monitor::Monitor;
use crate::kits::{Job, Kit};
use crate::study::{CLASSIC_LOSING, verify};
use crate::view::fields;
use crate::view::text::claim::ClaimView;
use crate::view::text::remarks::FRACTIONS_DROPPED;

const EXAMPLES: &str = "\
Examples:
  nimtris verify
  nimtris verify --heaps 2..300 --losing 3,7,15,31,63,127,255
  nimtris verify --take 1..3 --last wins --heaps 1..12 --losing 4,8,12";

const GAMES: &str = "Games from each heap, against dumb and again against smart: 1000, \
                     500k, 2.5M [default: 1M; for a bot 200]";

/// Test the claim that a Nim strategy can lose only from certain heaps
///
/// The claim is: moving first, the strategy can lose from the --losing heaps and from no other. A
/// search over every reply decides, and played games stand beside it as evidence. The exit status
/// is 1 if the claim is refuted.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("games", |games| games.help(GAMES)))]
pub(crate) struct Args {
    /// A built-in strategy, FILE.py, FILE.csv or bot:COMMAND
    #[arg(long, default_value = "smart")]
    strategy: String,
    #[command(flatten)]
    pub game: NimArgs,
    /// The heaps from which it is claimed to be able to lose, or none [default: 15,31,63, under
    /// the classic rules]
    #[arg(long, value_name = "H", allow_hyphen_values = true)]
    losing: Option<String>,
    #[command(flatten)]
    games: GamesArg,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    own: OwnArgs,
    #[command(flatten)]
    samples: SamplesArg,
}

impl Args {
    fn losing<G: Game>(&self, kit: &dyn Kit<G>) -> Result<Vec<G::Position>, String> {
        match &self.losing {
            Some(text) if text.eq_ignore_ascii_case("none") => Ok(Vec::new()),
            Some(text) => kit.read_starts("--losing", text, &*PROGRESS),
            None if kit.has_classic_rules() => {
                kit.read_starts("--losing", CLASSIC_LOSING, &*PROGRESS)
            }
            None => {
                Err("under these rules there is no usual claim, so give --losing; nimtris solve \
                     lists the heaps that are lost against best play"
                    .to_owned())
            }
        }
    }
}

impl Job for &Args {
    type Output = Result<Status, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        let losing = self.losing(kit).map_err(Failure::Usage)?;
        kit.check_small().map_err(Failure::Usage)?;
        let writer = self.output.open(Format::Table)?;
        self.seed.start_threads()?;
        let player = self.own.load_one(kit, &self.strategy, &self.output)?;

        let (losing, outside): (Vec<_>, Vec<_>) =
            losing.into_iter().partition(|&start| kit.starts().contains(start));
        if !outside.is_empty() {
            let outside = kit.name_starts(&outside).in_words("and");
            PROGRESS.note(&format!("ignoring {outside} of --losing, as no game starts there"));
        }
        let run =
            watched_run(self.games.per_start(Pace::slow_if(player.is_slow())), self.seed.seed);
        let sampling = self.samples.with_seed(self.seed.seed);
        let found = &verify(kit, &player, &losing, run, sampling, &*PROGRESS)?;
        if found.lacks_fractions() {
            PROGRESS.note(FRACTIONS_DROPPED);
        }

        let view = || ClaimView { kit, found }.in_full();
        writer.write(&fields::start_verdicts(kit, found), &found.verdicts, view)?;
        Ok(Status::yes_if(found.holds()))
    }
}
