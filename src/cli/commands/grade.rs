//! `nimtris grade`

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches};

use super::Command;
use crate::cli::arguments::{LANG, argument, flags_in, game, language, start_threads, with_game};
use crate::cli::destination::print;
use crate::cli::output::{CSV_DIALECT, OUT, dialect, out};
use crate::cli::progress::PROGRESS;
use crate::core::monitor::Monitor;
use crate::grade::{
    Class, ResultsFolder, check_apart, find_submissions, holds_only_results, read_roster,
};
use crate::kits::rule_flags;
use crate::players::console::{ANSWERS, CONSOLE_FLAGS, ConsoleGame, KEYS};
use crate::players::{SAMPLES, TABLE_FLAGS};
use crate::study::{Failure, PLAYER_FLAGS, SEAT, Setup, Status};
use crate::text::Flag;

const NO_SANDBOX: &str = "each program runs in a copy of its files, but with all your rights: \
                          this is no sandbox";

const FLAGS: &[&[Flag]] = &[
    &[SEAT.with_help("Test only this seat [default: both]")],
    PLAYER_FLAGS,
    TABLE_FLAGS,
    &[SAMPLES],
    CONSOLE_FLAGS,
    &[
        LANG.with_help("The language of the pages [default: by the locale]").under("Output"),
        CSV_DIALECT,
    ],
];

pub(super) const GRADE: Command = Command {
    name: "grade",
    summary: "Grade a class: a score for each student, and a page to hand back",
    details: "Takes Python scripts and notebooks, tables, and programs in Java, C, C++ and \
                  JavaScript. Writes grades.csv, roster.csv, index.html and \
                  feedback/STUDENT.html, and the exit status is then 0. Each program runs in a \
                  copy of its files, but with all your rights: this is no sandbox.",
    examples: &[
        "nimtris grade nim class/",
        "nimtris grade tris class/ --lang it --out voti",
        "nimtris grade nim --roster grades/roster.csv",
    ],
    arguments,
    run,
};

fn arguments(command: clap::Command) -> clap::Command {
    let paths = Arg::new("paths")
        .value_name("PATH")
        .help("A class's folder, with a file or a folder for each student; or a student's file")
        .value_parser(clap::value_parser!(PathBuf))
        .num_args(1..)
        .action(ArgAction::Append)
        .required_unless_present("roster");
    let roster = Arg::new("roster")
        .long("roster")
        .value_name("FILE")
        .help("Grade the rows of a roster.csv that you have corrected")
        .value_parser(clap::value_parser!(PathBuf))
        .conflicts_with("paths");
    with_game(command)
        .override_usage("nimtris grade [OPTIONS] <GAME> <PATH>...\n       nimtris grade [OPTIONS] <GAME> --roster <FILE>")
        .args([paths, roster, out("DIR", "The folder to write to").default_value("grades")])
        .args(FLAGS.concat().iter().map(argument))
}

fn run(matches: &ArgMatches) -> Result<Status, Failure> {
    let flags = flags_in(matches, &[FLAGS.concat(), rule_flags()].concat());
    let setup = Setup::new(game(matches)?, &flags, Vec::new(), &*PROGRESS)?;
    setup.kit().check_small()?;
    if flags.has(ANSWERS) || flags.has(KEYS) {
        ConsoleGame::new(setup.kit(), &setup.options.console)?;
    }

    let out = matches.get_one::<PathBuf>(OUT).expect("it has a default");
    let roster = matches.get_one::<PathBuf>("roster");
    let paths: Vec<PathBuf> = matches.get_many("paths").into_iter().flatten().cloned().collect();
    let submissions = match roster {
        Some(roster) => read_roster(roster)?,
        None => find_submissions(&paths, &|path| holds_only_results(path, out), &*PROGRESS)?,
    };
    check_apart(out, &paths, &submissions)?;
    let folder = ResultsFolder::create(out)?;
    if roster.is_none() && folder.has_edited_roster() {
        PROGRESS.note("the roster.csv that you edited is not used, unless --roster names it");
    }
    start_threads(&setup)?;

    PROGRESS.note(NO_SANDBOX);
    let class = Class::grade(&setup, &submissions, &|line| PROGRESS.say(line))?;
    folder.write(&class.results(language(&flags)?, dialect(&flags)?)?, &*PROGRESS)?;
    print(&class.summary(out))?;
    Ok(Status::Done)
}
