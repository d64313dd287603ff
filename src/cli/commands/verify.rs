//! `nimtris verify`

use crate::cli::args::{GamesArg, HeapsArg, OwnArgs, Pace, SamplesArg, SeedArgs};
use crate::cli::destination::{Format, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::games::{Heaps, Nim, ParseHeapsError};
use crate::output::{columns, view};
use crate::players::Monitor;
use crate::study::Claim;

const EXAMPLES: &str = "\
Examples:
  nimtris verify
  nimtris verify --heaps 2..300 --losing 3,7,15,31,63,127,255";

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
    /// A built-in strategy, table:FILE or bot:COMMAND
    #[arg(long, default_value = "smart")]
    strategy: String,
    #[command(flatten)]
    heaps: HeapsArg,
    /// The heaps from which it is claimed to be able to lose, or none
    #[arg(long, value_name = "H", default_value = Claim::CLASSIC_LOSING)]
    #[arg(value_parser = parse_losing, allow_hyphen_values = true)]
    losing: Losing,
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

#[derive(Clone)]
struct Losing(Option<Heaps>);

fn parse_losing(text: &str) -> Result<Losing, ParseHeapsError> {
    (!text.eq_ignore_ascii_case("none")).then(|| text.parse()).transpose().map(Losing)
}

impl Args {
    pub(in crate::cli) fn run(&self) -> Result<Status, Failure> {
        let heaps = self.heaps.for_exact_work()?;
        let results = self.output.open(Format::Table)?;
        let player = self.own.load_one::<Nim>(&self.strategy, &self.output)?;
        self.seed.start_threads()?;

        let losing = self.losing.0.as_ref();
        let outside = losing.into_iter().flat_map(Heaps::iter).filter(|&it| !heaps.contains(it));
        if let Some(outside) = Heaps::of(outside) {
            let outside = outside.in_words("and");
            PROGRESS.note(&format!("ignoring {outside} of --losing, as outside --heaps"));
        }
        let games = self.games.per_heap(Pace::slow_if(player.is_bot()));
        let (run, sampling) =
            (watched_run(games, self.seed.seed), self.samples.with_seed(self.seed.seed));
        let found = Claim::new(heaps, losing).verify(&player, run, sampling, &*PROGRESS)?;

        let view = || view::claim::verification(&found);
        results.write(&columns::heap_verdicts(&found), &found.heaps, view)?;
        Ok(Status::yes_if(found.holds()))
    }
}
