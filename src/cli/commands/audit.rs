//! `nimtris audit`

use clap::ValueEnum;

use crate::cli::args::{Format, GameArgs, OutputArgs, OwnArgs, SamplesArg, SeedArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::game::{Game, Seat};
use crate::kits::{Job, Kit};
use crate::monitor::Monitor;
use crate::output::results::{self, WrongMove};
use crate::output::view::{self, remarks::FRACTIONS_DROPPED};
use crate::players::{IllegalMoves, Player};
use crate::study::{Finding, audit_player};

const EXAMPLES: &str = "\
Examples:
  nimtris audit tris weighted-product
  nimtris audit nim 'ada=bot:python3 ada.py' table:bob.csv --out class.csv";

/// Find out whether a strategy can be beaten, and show how
///
/// Walks every position that each strategy can reach against any opponent. The exit status is 1 if
/// one is beatable or can move illegally. A broken bot or table is marked failed, the others are
/// still audited, and the status is 3 or 2.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    pub game: GameArgs,
    /// Built-in strategies, table:FILE or bot:COMMAND; LABEL= in front gives a name
    #[arg(value_name = "STRATEGY", required = true)]
    strategies: Vec<String>,
    /// Audit only this seat [default: both]
    #[arg(long, ignore_case = true)]
    seat: Option<SeatName>,
    /// List every wrong move, in every position that can be reached
    #[arg(long)]
    mistakes: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    own: OwnArgs,
    #[command(flatten)]
    samples: SamplesArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum SeatName {
    First,
    Second,
}

impl Job for &Args {
    type Output = Result<Status, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        kit.check_solvable().map_err(Failure::Usage)?;
        if self.mistakes
            && let Err(reason) = kit.check_small()
        {
            return Err(Failure::Usage(format!(
                "this game is too large for --mistakes, so leave that out to have them counted: {reason}"
            )));
        }
        let specs = self.output.players(kit.about(), &self.strategies)?;
        for spec in &specs {
            Player::check_sampling(kit, spec)?;
        }
        let writer = self.output.open(Format::Table)?;
        self.seed.start_threads()?;
        let sampling = self.samples.with_seed(self.seed.seed);
        let seats: &[Seat] = match self.seat {
            None => &Seat::BOTH,
            Some(SeatName::First) => &[Seat::First],
            Some(SeatName::Second) => &[Seat::Second],
        };

        let mut findings = Vec::new();
        for spec in &specs {
            let found = match Player::load(kit, spec, self.own.loading(IllegalMoves::Keep)) {
                Ok(player) => audit_player(&player, kit.starts(), seats, sampling),
                Err(error) => Finding::not_loaded(&spec.label, seats, &error),
            };
            if let Some(error) = found.iter().find_map(Finding::error) {
                PROGRESS.error(&error.to_string());
            }
            findings.extend(found);
        }

        if self.mistakes {
            let rows = findings.iter().flat_map(WrongMove::all_of).map(Ok);
            let view = |page: &[_]| view::mistakes::wrong_moves(kit, page, &findings);
            writer.stream(&results::wrong_moves(kit), rows, view)?;
        } else {
            if findings.iter().any(Finding::lacks_fractions) {
                PROGRESS.note(FRACTIONS_DROPPED);
            }
            let view = || view::audit::findings(kit, &findings);
            writer.write(&results::findings(kit), &findings, view)?;
        }
        Ok(findings.iter().map(status).max().unwrap_or(Status::Done))
    }
}

fn status<G: Game>(finding: &Finding<G>) -> Status {
    match finding.error() {
        Some(error) => Status::of(error),
        None => Status::yes_if(finding.is_clean()),
    }
}
