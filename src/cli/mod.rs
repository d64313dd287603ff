//! The command line: arguments in, results and an exit status out.

mod arguments;
mod commands;
mod destination;
pub(crate) mod output;
mod progress;
mod signals;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};

use self::commands::{commands, program};
use self::progress::PROGRESS;
use crate::core::text::{join, safe};
use crate::study::{Failure, Status};

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    ExitCode::from(run_with_arguments(&Vec::from_iter(std::env::args_os())))
}

/// Gives the exit status. The first argument is the program's name. It takes over the process's
/// signals and children, so the process must end soon after it.
pub(crate) fn run_with_arguments(arguments: &[OsString]) -> u8 {
    let status = match program().try_get_matches_from(arguments) {
        Ok(matches) => run(&matches).unwrap_or_else(|failure| {
            match &failure {
                Failure::NotFound(why) => PROGRESS.say(why),
                _ => PROGRESS.error(&failure.to_string()),
            }
            failure.status()
        }),
        Err(error) => explain(&error, arguments),
    };
    PROGRESS.clear();
    status as u8
}

fn run(matches: &ArgMatches) -> Result<Status, Failure> {
    signals::clean_up_on_signal();
    for command in commands() {
        if let Some(matches) = matches.subcommand_matches(command.name) {
            return (command.run)(matches);
        }
    }
    destination::print(&program().render_help().ansi().to_string())?;
    Ok(Status::Done)
}

/// Shows help, or what is wrong with the arguments.
fn explain(error: &clap::Error, arguments: &[OsString]) -> Status {
    // clap quotes arguments as they are, escape sequences and all.
    let mut texts = arguments.iter().map(|argument| argument.to_string_lossy().into_owned());
    if error.use_stderr() && texts.any(|text| safe(&text) != text) {
        PROGRESS.say(&join(error.to_string().lines().map(safe), "\n"));
    } else {
        // There is nowhere left to report a failure to print.
        let _ = error.print();
    }
    if names_a_player_without_its_seat(error, arguments) {
        PROGRESS.say("tip: name the players with --first and --second");
    }
    if error.use_stderr() { Status::BadInput } else { Status::Done }
}

fn names_a_player_without_its_seat(error: &clap::Error, arguments: &[OsString]) -> bool {
    let Some(argument) = error.get(ContextKind::InvalidArg) else { return false };
    let Some(command) = arguments.get(1) else { return false };
    error.kind() == ErrorKind::UnknownArgument
        && !argument.to_string().starts_with('-')
        && ["simulate", "odds", "replay"].iter().any(|&with_seats| command == with_seats)
}
