//! `nimtris report`

use std::io::Write;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches};

use super::Command;
use crate::cli::arguments::{argument, flags_in, refuse_to_replace, start_threads};
use crate::cli::destination::print;
use crate::cli::output::{CSV_DIALECT, OPEN, OUT, dialect, out, show_in_browser};
use crate::cli::progress::PROGRESS;
use crate::core::games::Heaps;
use crate::core::monitor::{Silent, games_progress};
use crate::core::simulate::Run;
use crate::core::text::safe;
use crate::kits::About;
use crate::kits::nim::{HEAPS, NIM};
use crate::kits::tris::TRIS;
use crate::os::{Folder, OutputFile};
use crate::players::{
    Entry, Player, PlayerError, Purpose, SAMPLES, SCRIPT_FLAGS, TABLE_FLAGS, TableOptions,
    parse_players,
};
use crate::report::{MoveTimes, Plan, Report, ReportFile};
use crate::study::bench::{Bench, BenchRow, instructive_names};
use crate::study::{Failure, GAMES_TO_PLAY, PLAYER_FLAGS, Setup, Status};
use crate::text::{Flag, Flags};
use crate::view::Dialect;

/// Unless `--games` is given. A noisy strategy's games are slower to play than the others'.
const GAMES_PER_NOISE_LEVEL: u64 = 100_000;

const WITH_BENCH: Flag = Flag::switch(
    "bench",
    "Time each strategy too, and add move_times.csv and charts of strength against time, which \
     differ from run to run",
);
const FLAGS: &[&[Flag]] = &[
    &[WITH_BENCH, GAMES_TO_PLAY, HEAPS, CSV_DIALECT, OPEN],
    PLAYER_FLAGS,
    SCRIPT_FLAGS,
    TABLE_FLAGS,
    &[SAMPLES],
];

pub(super) const REPORT: Command = Command {
    name: "report",
    summary: "Run the whole study, and write its CSV files, charts and page",
    details: "Tests three claims about the classic strategies. Plays every ordered pair of \
                  strategies in both games, and ranks and audits them. Finds what would mend \
                  weighted-product, what a blunder costs, the best first cell, and how long \
                  games last. The exit status is 1 if the Nim claim is refuted. A bot or script \
                  that fails drops out, the rest is written, and the status is 3.",
    examples: &[
        "nimtris report",
        "nimtris report --bench",
        "nimtris report --out class --tris ada.csv --nim bob.py",
    ],
    arguments,
    run,
};

fn arguments(command: clap::Command) -> clap::Command {
    let own = |game: &About, help| {
        Arg::new(game.name)
            .long(game.name)
            .value_name("STRATEGY")
            .help(help)
            .action(ArgAction::Append)
    };
    command
        .arg(own(
            &NIM,
            "Add a Nim strategy of your own, such as mine.py, mine.csv, bot:COMMAND or minimax:4",
        ))
        .arg(own(&TRIS, "Add a Tris strategy of your own"))
        .args(FLAGS.concat().iter().map(argument))
        .arg(
            out("DIR", "The folder to write to. Other files in it are left alone")
                .default_value("reports"),
        )
}

fn run(matches: &ArgMatches) -> Result<Status, Failure> {
    let nim = &setup(&NIM, &flags_in(matches, &FLAGS.concat()), matches)?;
    nim.kit().check_small()?;
    let mut flags = nim.flags.clone();
    flags.remove(HEAPS);
    let tris = &setup(&TRIS, &flags, matches)?;

    let out = matches.get_one::<PathBuf>(OUT).expect("it has a default");
    let contents = ReportFile::all(flags.has(WITH_BENCH));
    for file in &contents {
        refuse_to_replace(&nim.players, &out.join(file.name))?;
        refuse_to_replace(&tris.players, &out.join(file.name))?;
    }
    let _folder = Folder::create(out)?;
    let mut files = Vec::new();
    for file in &contents {
        files.push(OutputFile::create(&out.join(file.name))?);
    }
    start_threads(nim)?;

    let progress = games_progress(&*PROGRESS);
    let run = |games| Run::new(games).seed(nim.seed()).progress(&progress);
    let plan = Plan {
        nim: nim.kit(),
        nim_players: &load(nim)?,
        tris: tris.kit(),
        tris_players: &load(tris)?,
        per_matchup: run(nim.games_per_matchup(false)),
        with_agent: run(nim.games_per_matchup(true)),
        per_heap: run(nim.games_per_start(false)),
        per_noise_level: run(nim.games.unwrap_or(GAMES_PER_NOISE_LEVEL)),
        loading: nim.options.loading(Purpose::Games, &*PROGRESS),
        sampling: nim.options.sampling,
        dialect: dialect(&flags)?,
        command: command_line(nim, tris)?,
    };
    let mut report = Report::make(plan, &*PROGRESS)?;
    for failure in report.failures() {
        PROGRESS.error(&failure.to_string());
    }

    let mut status = Status::yes_if(report.claim.holds());
    if flags.has(WITH_BENCH) {
        let times = MoveTimes { nim: time_moves(nim, &report)?, tris: time_moves(tris, &report)? };
        let errors = times.nim.iter().chain(&times.tris).filter_map(BenchRow::error);
        status = status.max(Status::worst(errors.map(Status::of)));
        report.move_times = Some(times);
    }

    for (output, file) in files.iter_mut().zip(contents) {
        let written = (file.contents)(&report).and_then(|text| output.write_all(text.as_bytes()));
        written.map_err(|error| output.error(error))?;
    }
    let count = files.len();
    OutputFile::commit_all(files)?;
    let page = safe(&out.join(ReportFile::PAGE).display().to_string());
    print(&report.summary(&format!("Wrote {count} files; open {page}\n")))?;
    if flags.has(OPEN) {
        show_in_browser(&out.join(ReportFile::PAGE));
    }
    Ok(if report.failures().is_empty() { status } else { Status::BotFailed })
}

/// Its players are the built-in strategies, and then the user's.
fn setup(game: &About, flags: &Flags, matches: &ArgMatches) -> Result<Setup, Failure> {
    let own = matches.get_many::<String>(game.name).into_iter().flatten().cloned();
    let players = game.listed_names().into_iter().chain(own).map(Entry::Name).collect();
    Setup::new(game, flags, players, &*PROGRESS)
}

fn load(setup: &Setup) -> Result<Vec<Player<'_>>, PlayerError> {
    let loading = setup.options.loading(Purpose::Games, &*PROGRESS);
    setup.players.iter().map(|spec| Player::load_entrant(setup.kit(), spec, loading)).collect()
}

/// Times the report's players, but for bots that have failed, and some instructive strategies.
fn time_moves(setup: &Setup, report: &Report) -> Result<Vec<BenchRow>, Failure> {
    let Some(bench) = Bench::new(setup.kit(), setup.options.loading(Purpose::Games, &Silent))?
    else {
        return Ok(Vec::new());
    };
    let game = setup.kit.about();
    let failed = report.failed_bots(game.name);
    let mut rows = Vec::new();
    for spec in &setup.players {
        if !failed.contains(&spec.label.as_str()) {
            rows.push(bench.time_named(spec, &*PROGRESS));
        }
    }
    for extra in parse_players(game, instructive_names(game).into_iter().map(Entry::Name), &Silent)?
    {
        if setup.players.iter().all(|spec| spec.label != extra.label) {
            rows.extend(bench.time_if_it_can_play(&extra, &*PROGRESS));
        }
    }
    Ok(rows)
}

/// The command that repeats this report, with nothing of this machine in it.
fn command_line(nim: &Setup, tris: &Setup) -> Result<String, String> {
    let options = &nim.options;
    let mut command = format!("nimtris report --seed {}", nim.seed());
    if nim.flags.has(WITH_BENCH) {
        command += " --bench";
    }
    if let Some(games) = nim.games {
        command += &format!(" --games {games}");
    }
    let heaps = nim.kit.name_starts(nim.kit.starts().positions()).field;
    if heaps != Heaps::default().to_string() {
        command += &option("heaps", &heaps);
    }
    let own_players = own_players(nim) + &own_players(tris);
    if !own_players.is_empty() {
        command += &format!("{own_players} --samples {}", options.sampling.samples);
    }
    if options.random_if_missing {
        command += " --missing random";
    }
    if options.table != TableOptions::default() {
        command += &format!(" {}", options.table);
    }
    if dialect(&nim.flags)? == Dialect::Semicolon {
        command += " --csv-dialect semicolon";
    }
    Ok(command)
}

/// The options that name the user's own players of one game.
fn own_players(setup: &Setup) -> String {
    let game = setup.kit.about();
    let own = setup.players.iter().skip(game.listed().count());
    own.map(|spec| option(game.name, &spec.without_folders())).collect()
}

/// An option as a shell needs it, with a space in front.
fn option(name: &str, value: &str) -> String {
    let between = if value.starts_with('-') { "=" } else { " " };
    format!(" --{name}{between}{}", shell_words::quote(value))
}
