//! Shows help, or what is wrong with the arguments.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::exit::Status;
use super::progress::PROGRESS;
use crate::text::{join, safe};

pub(super) fn explain(error: &clap::Error, arguments: &[OsString]) -> Status {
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
