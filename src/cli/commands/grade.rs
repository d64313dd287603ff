//! `nimtris grade`

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches};

use super::Command;
use crate::cli::arguments::{LANG, argument, flags_in, game, language, start_threads, with_game};
use crate::cli::destination::print;
use crate::cli::output::{CSV_DIALECT, OPEN, OUT, dialect, out, show_in_browser};
use crate::cli::progress::PROGRESS;
use crate::core::monitor::Monitor;
use crate::grade::{
    Class, ResultsFolder, check_apart, find_submissions, holds_only_results, read_roster,
};
use crate::kits::rule_flags;
use crate::players::console::{ANSWERS, CONSOLE_FLAGS, ConsoleGame, KEYS};
use crate::players::{MEMORY, MISSING, MOVE_TIMEOUT, SAMPLES, SANDBOX, SEED, TABLE_FLAGS};
use crate::study::{Failure, SEAT, Setup, Status, THREADS};
use crate::text::Flag;

const STRICT: Flag = Flag { is_rare: false, ..SANDBOX.default("strict") };
const CLASS_MEMORY: Flag =
    MEMORY.with_help("The most memory for one program, such as 500M").default("1G");

const FLAGS: &[&[Flag]] = &[
    &[SEAT.with_help("Test only this seat [default: both]")],
    &[SEED, THREADS, MISSING, MOVE_TIMEOUT, STRICT, CLASS_MEMORY],
    TABLE_FLAGS,
    &[SAMPLES],
    CONSOLE_FLAGS,
    &[
        LANG.with_help("The language of the pages [default: by the locale]").under("Output"),
        CSV_DIALECT,
        OPEN,
    ],
];

pub(super) const GRADE: Command = Command {
    name: "grade",
    summary: "Grade a class: a score for each student, and a page to hand back",
    details: "Takes Python scripts and notebooks, tables, and programs in Java, C, C++ and \
                  JavaScript. Writes grades.csv, roster.csv, index.html and \
                  feedback/STUDENT.html, and the exit status is then 0. Each program runs in a \
                  sandbox, where it has only a copy of its own files.",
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
    let mut flags = flags_in(matches, &[FLAGS.concat(), rule_flags()].concat());
    for flag in [STRICT, CLASS_MEMORY] {
        if let (false, Some(default)) = (flags.has(flag), flag.default) {
            flags.set(flag, default.to_owned());
        }
    }
    let mut setup = Setup::new(game(matches)?, &flags, Vec::new(), &*PROGRESS)?;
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
    for secret in submissions.iter().map(|submission| submission.whole()).chain([out.as_path()]) {
        setup.options.sandbox.keep_secret(secret);
    }
    for secret in paths.iter().chain(roster) {
        setup.options.sandbox.keep_secret(secret);
    }
    if roster.is_none() && folder.has_edited_roster() {
        PROGRESS.note("the roster.csv that you edited is not used, unless --roster names it");
    }
    start_threads(&setup)?;

    let class = Class::grade(&setup, &submissions, &|line| PROGRESS.say(line))?;
    folder.write(&class.results(language(&flags)?, dialect(&flags)?)?, &*PROGRESS)?;
    print(&class.summary(out))?;
    if flags.has(OPEN) {
        show_in_browser(&out.join("index.html"));
    }
    Ok(Status::Done)
}
