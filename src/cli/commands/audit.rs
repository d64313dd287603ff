//! `nimtris audit`

use clap::ValueEnum;

use crate::cli::args::{ConsoleArgs, Format, GameArgs, OutputArgs, OwnArgs, SamplesArg, SeedArgs};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::core::exact::Verdict;
use crate::core::game::{Game, Seat};
use crate::core::monitor::Monitor;
use crate::kits::{Job, Kit};
use crate::players::{IllegalMoves, Player};
use crate::study::{AuditRow, Audited, Finding, audit_console, audit_player};
use crate::view::fields::{
    WrongMove, {self},
};
use crate::view::text::remarks::FRACTIONS_DROPPED;
use crate::view::text::{self};

const EXAMPLES: &str = "\
Examples:
  nimtris audit tris weighted-product
  nimtris audit nim 'console:java Nim.java' --answers Ada,hard
  nimtris audit nim 'ada=bot:python3 ada.py' table:bob.csv --out class.csv";

/// Find out whether a strategy can be beaten, and show how
///
/// Walks every position that each strategy can reach against any opponent. A console, which is a
/// whole game for a person at a terminal, is played instead. The exit status is 1 if one is
/// beatable or can move illegally, and 5 if a console's audit is unfinished. A broken program or
/// table is marked failed, the others are still audited, and the status is 3 or 2.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    pub game: GameArgs,
    /// Built-in strategies, files, bot:COMMAND or console:COMMAND; LABEL= in front gives a name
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
    #[command(flatten)]
    console: ConsoleArgs,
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
        let console_options =
            self.console.options(self.own.loading(IllegalMoves::Keep).move_timeout);
        for spec in &specs {
            Player::check_sampling(kit, spec)?;
            if spec.console().is_some() {
                console_options.game_in(kit).map_err(Failure::Usage)?;
            }
        }
        let writer = self.output.open(Format::Table)?;
        self.seed.start_threads()?;
        let sampling = self.samples.with_seed(self.seed.seed);
        let seats: &[Seat] = match self.seat {
            None => &Seat::BOTH,
            Some(SeatName::First) => &[Seat::First],
            Some(SeatName::Second) => &[Seat::Second],
        };

        let mut players = Vec::new();
        for spec in &specs {
            let label = &spec.label;
            let audited = if let Some(command) = spec.console() {
                let options = &console_options;
                Audited::Console(audit_console(
                    kit, label, command, None, options, seats, &*PROGRESS,
                ))
            } else {
                Audited::Strategy(
                    match Player::load(kit, spec, self.own.loading(IllegalMoves::Keep)) {
                        Ok(player) => audit_player(&player, kit.starts(), seats, sampling),
                        Err(error) => Finding::not_loaded(label, seats, &error),
                    },
                )
            };
            if let Some(error) = audited.error() {
                PROGRESS.error(&error.to_string());
            }
            players.push(audited);
        }

        let findings: Vec<AuditRow<G>> = players.iter().flat_map(Audited::rows).collect();
        if self.mistakes {
            let rows = findings.iter().copied().flat_map(WrongMove::all_of).map(Ok);
            let view = |page: &[_]| text::mistakes::wrong_moves(kit, page, &findings);
            writer.stream(&fields::wrong_moves(kit), rows, view)?;
        } else {
            if findings.iter().filter_map(|row| row.strategy()).any(Finding::lacks_fractions) {
                PROGRESS.note(FRACTIONS_DROPPED);
            }
            let view = || text::audit::findings(kit, &players);
            writer.write(&fields::audit_rows(kit), &findings, view)?;
        }
        Ok(Status::worst(findings.iter().copied().map(status)))
    }
}

fn status<G: Game>(row: AuditRow<G>) -> Status {
    if let Some(error) = row.error() {
        return Status::of(error);
    }
    match row {
        AuditRow::Strategy(finding) => Status::yes_if(finding.is_clean()),
        AuditRow::Console(finding) if finding.verdict == Verdict::Unfinished => Status::Unfinished,
        AuditRow::Console(finding) => Status::yes_if(finding.is_clean()),
    }
}
