//! `nimtris audit`

use clap::ValueEnum;

use crate::cli::args::{GameArgs, OwnArgs, SamplesArg, SeedArgs, for_game};
use crate::cli::destination::{Format, OutputArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::game::{Game, Seat};
use crate::output::columns::{self, WrongMove};
use crate::output::view::{self, Picture};
use crate::players::{IllegalMoves, Player, Roster};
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
    game: GameArgs,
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

impl Args {
    pub(in crate::cli) fn run(&self) -> Result<Status, Failure> {
        for_game!(self.audit())
    }

    fn audit<G: Roster + Picture>(&self) -> Result<Status, Failure> {
        let opening = self.game.heaps.exact_opening::<G>()?;
        let specs = self.output.players::<G>(&self.strategies)?;
        let results = self.output.open(Format::Table)?;
        self.seed.start_threads()?;
        let seats: &[Seat] = match self.seat {
            None => &Seat::BOTH,
            Some(SeatName::First) => &[Seat::First],
            Some(SeatName::Second) => &[Seat::Second],
        };

        let mut findings = Vec::new();
        for spec in &specs {
            let player = Player::load(spec, self.own.loading(IllegalMoves::Keep));
            let sampling = self.samples.with_seed(self.seed.seed);
            let found = audit_player(&spec.label, player.as_ref(), (&opening, seats), sampling);
            if let Some(error) = found.iter().find_map(|it| it.audit.as_ref().err()) {
                PROGRESS.error(&error.to_string());
            }
            findings.extend(found);
        }

        if self.mistakes {
            let rows = findings.iter().flat_map(wrong_moves).map(Ok);
            results.stream(&columns::wrong_moves(), rows, |page| {
                view::audit::wrong_moves(page, &findings)
            })?;
        } else {
            results.write(&columns::findings(), &findings, || view::audit::findings(&findings))?;
        }
        Ok(findings.iter().map(status).fold(Status::Done, Ord::max))
    }
}

fn wrong_moves<G: Game>(finding: &Finding<G>) -> impl Iterator<Item = WrongMove<'_, G>> {
    finding.audit.iter().flat_map(|audit| &audit.mistakes).flat_map(move |mistake| {
        mistake.wrong_moves.iter().map(move |&(chosen, fault)| (finding, mistake, chosen, fault))
    })
}

fn status<G: Game>(finding: &Finding<G>) -> Status {
    finding.audit.as_ref().map_or_else(Status::of, |_| Status::yes_if(finding.is_clean()))
}
