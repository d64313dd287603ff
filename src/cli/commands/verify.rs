//! `nimtris verify`

use crate::cli::args::{
    Format, GamesArg, HeapsArg, OutputArgs, OwnArgs, Pace, SamplesArg, SeedArgs,
};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::kits::{Kit, NimKit};
use crate::monitor::Monitor;
use crate::output::results;
use crate::output::view::claim::ClaimView;
use crate::output::view::remarks::FRACTIONS_DROPPED;
use crate::study::verify;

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
    #[arg(long, value_name = "H", default_value = NimKit::CLASSIC_LOSING)]
    #[arg(allow_hyphen_values = true)]
    losing: String,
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
    pub fn run(&self) -> Result<Status, Failure> {
        let kit = &NimKit::new(&self.heaps.options(), &*PROGRESS).map_err(Failure::Usage)?;
        let losing = kit.read_losing(&self.losing, &*PROGRESS).map_err(Failure::Usage)?;
        kit.check_exact_work().map_err(Failure::Usage)?;
        let writer = self.output.open(Format::Table)?;
        let player = self.own.load_one(kit, &self.strategy, &self.output)?;
        self.seed.start_threads()?;

        let (losing, outside): (Vec<_>, Vec<_>) =
            losing.into_iter().partition(|&start| kit.starts().contains(start));
        if !outside.is_empty() {
            let outside = kit.name_starts(&outside).in_words("and");
            PROGRESS.note(&format!("ignoring {outside} of --losing, as outside --heaps"));
        }
        let run =
            watched_run(self.games.per_start(Pace::slow_if(player.is_agent())), self.seed.seed);
        let sampling = self.samples.with_seed(self.seed.seed);
        let found = &verify(kit, &player, &losing, run, sampling, &*PROGRESS)?;
        if found.lacks_fractions() {
            PROGRESS.note(FRACTIONS_DROPPED);
        }

        let view = || ClaimView { kit, found }.in_full();
        writer.write(&results::start_verdicts(kit, found), &found.verdicts, view)?;
        Ok(Status::yes_if(found.holds()))
    }
}
