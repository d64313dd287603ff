//! Shows help, or what is wrong with the arguments.

use std::env;

use clap::error::{ContextKind, ErrorKind};

use super::exit::Status;
use super::progress::PROGRESS;
use crate::text::{join, safe};

pub(super) fn explain(error: &clap::Error) -> Status {
    // clap quotes arguments as they are, escape sequences and all.
    let mut arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    if error.use_stderr() && arguments.any(|argument| safe(&argument) != argument) {
        PROGRESS.say(&join(error.to_string().lines().map(safe), "\n"));
    } else {
        // There is nowhere left to report a failure to print.
        let _ = error.print();
    }
    if names_a_player_without_its_seat(error) {
        PROGRESS.say("tip: name the players with --first and --second");
    }
    if error.use_stderr() { Status::BadInput } else { Status::Done }
}

fn names_a_player_without_its_seat(error: &clap::Error) -> bool {
    let Some(argument) = error.get(ContextKind::InvalidArg) else { return false };
    let command = env::args_os().nth(1).unwrap_or_default();
    error.kind() == ErrorKind::UnknownArgument
        && !argument.to_string().starts_with('-')
        && ["simulate", "odds", "replay"].iter().any(|&with_seats| command == with_seats)
}
