//! The command line: arguments in, results and an exit status out.

mod args;
mod commands;
mod destination;
mod exit;
mod help;
mod progress;
mod signals;
mod usage;
mod writer;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::commands::{
    adapter, audit, bench, export, grade, manual, odds, play, replay, report, simulate, solve,
    strategies, tournament, verify,
};
use self::exit::{Failure, Status};
use self::progress::PROGRESS;

const WHERE_TO_BEGIN: &str = "\
Where to begin:
  nimtris report                       run the whole study, into reports/
  nimtris audit tris weighted-product  see where a strategy loses
  nimtris solve nim                    see who wins, and by which moves
  nimtris grade nim class/             grade a folder of students' programs
  nimtris play tris                    play against the computer
  nimtris help COMMAND                 a command's options, with examples";

/// How good is this Nim or tic-tac-toe strategy, and where does it lose?
///
/// nimtris plays millions of seeded games of Nim (one heap, take up to half, the last marble
/// loses) and Tris (tic-tac-toe), under these rules or others, and puts the exact answer beside
/// each estimate.
#[derive(Parser)]
#[command(name = "nimtris", version, max_term_width = 80, after_help = WHERE_TO_BEGIN)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Report(report::Args),
    Simulate(simulate::Args),
    Odds(odds::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Replay(replay::Args),
    Audit(audit::Args),
    Grade(grade::Args),
    Tournament(tournament::Args),
    Bench(bench::Args),
    Export(export::Args),
    Play(play::Args),
    Adapter(adapter::Args),
    Strategies(strategies::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    ExitCode::from(run_with_arguments(&Vec::from_iter(std::env::args_os())))
}

/// Gives the exit status. The first argument is the program's name. It takes over the process's
/// signals and children, so the process must end soon after it.
pub(crate) fn run_with_arguments(arguments: &[OsString]) -> u8 {
    let status = match parse(arguments) {
        Ok(cli) => run(cli).unwrap_or_else(|failure| {
            PROGRESS.error(&failure.to_string());
            failure.status()
        }),
        Err(error) => usage::explain(&error, arguments),
    };
    PROGRESS.clear();
    status as u8
}

fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let matches = help::arranged(Cli::command()).try_get_matches_from(arguments)?;
    Cli::from_arg_matches(&matches)
}

fn run(cli: Cli) -> Result<Status, Failure> {
    signals::clean_up_on_signal();
    let Some(command) = cli.command else {
        destination::print(&help::arranged(Cli::command()).render_help().ansi().to_string())?;
        return Ok(Status::Done);
    };
    match command {
        Command::Report(args) => args.run(),
        Command::Simulate(args) => args.game.run_by_heap(args.by_heap, &args),
        Command::Odds(args) => args.game.run_by_heap(args.by_heap, &args),
        Command::Solve(args) => args.game.run(&args),
        Command::Verify(args) => args.game.run(&args),
        Command::Replay(args) => args.game.run(&args),
        Command::Audit(args) => args.game.run(&args),
        Command::Grade(args) => args.game.run(&args),
        Command::Tournament(args) => args.game.run(&args),
        Command::Bench(args) => args.game.run(&args),
        Command::Export(args) => args.game.run(&args),
        Command::Play(args) => args.game.run(&args),
        Command::Adapter(args) => args.run(),
        Command::Strategies(args) => args.run(),
        Command::Completions(args) => args.run(Cli::command()),
        Command::Man(args) => args.run(Cli::command()),
    }
}
