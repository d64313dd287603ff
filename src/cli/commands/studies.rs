//! The commands that make a [`Sweep`] of requests, and write its rows.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches};

use super::Command;
use crate::cli::arguments::{
    argument, flags_in, game_text, refuse_to_replace, start_threads, with_game,
};
use crate::cli::output::{Format, OUT, Output, with_output};
use crate::cli::progress::PROGRESS;
use crate::kits::nim::NIM;
use crate::kits::rule_flags;
use crate::players::Entry;
use crate::study;
use crate::study::{Arguments, Failure, Status, Study, Sweep, VARY, Varied};
use crate::view::check_varied_names;

pub(super) const SIMULATE: Command = Command {
    name: study::simulate::SIMULATE.name,
    summary: "Play many games, and give the win rates with their exact values",
    details: "With neither seat named, the game's classic strategy plays the random one in \
                  both orders.",
    examples: &[
        "nimtris simulate tris",
        "nimtris simulate nim --first smart --heaps 15,31,63 --by-heap --out heaps.csv",
    ],
    arguments: |command| {
        study_arguments(with_game(command), &study::simulate::SIMULATE).args(seats())
    },
    run: |matches| answer(&study::simulate::SIMULATE, game_text(matches), Format::Table, matches),
};

pub(super) const ODDS: Command = Command {
    name: study::odds::ODDS.name,
    summary: "Compute the exact chances of a matchup, and its mean length, as fractions",
    details: "With neither seat named, the game's classic strategy meets the random one in \
                  both orders.",
    examples: &[
        "nimtris odds tris --first random --second random",
        "nimtris odds nim --first smart --heaps 7,15,31 --by-heap",
        "nimtris odds tris --first weighted-product --by-move",
        "nimtris odds nim --first 'noisy:{p}:smart' --vary p=0%..50%:10%",
    ],
    arguments: |command| study_arguments(with_game(command), &study::odds::ODDS).args(seats()),
    run: |matches| answer(&study::odds::ODDS, game_text(matches), Format::Table, matches),
};

pub(super) const SOLVE: Command = Command {
    name: study::solve::SOLVE.name,
    summary: "Say who wins with best play, in how many plies, and by which moves",
    details: "A ply is one move by one player. The winner hurries and the loser delays, and \
                  a draw lasts as long as it can. The best moves are all those that keep the win \
                  or the draw, quick or slow.",
    examples: &[
        "nimtris solve nim",
        "nimtris solve nim --heaps 20 --by-move",
        "nimtris solve tris",
        "nimtris solve tris --board 4x4",
        "nimtris solve nim --piles 3,5,7,100,1000",
        "nimtris solve nim --take 1,3,4 --pattern",
    ],
    arguments: |command| study_arguments(with_game(command), &study::solve::SOLVE),
    run: |matches| answer(&study::solve::SOLVE, game_text(matches), Format::Table, matches),
};

pub(super) const REPLAY: Command = Command {
    name: study::replay::REPLAY.name,
    summary: "Show one game move by move, and where it was lost",
    details: "The game is your own, or the one that simulate plays with the same strategies, heaps and \
 seed. The exit status is 1 if --find finds no such game.",
    examples: &[
        "nimtris replay tris --moves '1 2 5 9 7 3 4'",
        "nimtris replay tris --game-number 1e12",
        "nimtris replay nim --heaps 63 --find second-wins",
    ],
    arguments: |command| study_arguments(with_game(command), &study::replay::REPLAY).args(seats()),
    run: |matches| answer(&study::replay::REPLAY, game_text(matches), Format::Table, matches),
};

pub(super) const VERIFY: Command = Command {
    name: study::verify::VERIFY.name,
    summary: "Test the claim that a Nim strategy can lose only from certain heaps",
    details: "The claim is: moving first, the strategy can lose from the --losing heaps and \
                  from no other. A search over every reply decides, and played games stand \
                  beside it as evidence. The exit status is 1 if the claim is refuted.",
    examples: &[
        "nimtris verify",
        "nimtris verify --heaps 2..300 --losing 3,7,15,31,63,127,255",
        "nimtris verify --take 1..3 --last wins --heaps 1..12 --losing 4,8,12",
    ],
    arguments: |command| {
        study_arguments(command.args(NIM.flags.iter().map(argument)), &study::verify::VERIFY)
            .arg(one_strategy().long("strategy").default_value("smart"))
    },
    run: |matches| answer(&study::verify::VERIFY, NIM.name, Format::Table, matches),
};

pub(super) const AUDIT: Command = Command {
    name: study::audit::AUDIT.name,
    summary: "Find out whether a strategy can be beaten, and show how",
    details: "Walks every position that each strategy can reach against any opponent. A \
                  console, which is a whole game for a person at a terminal, is played instead. \
                  The exit status is 1 if one is beatable or can move illegally, and 5 if a \
                  console's audit is unfinished. A broken program or table is marked failed, the \
                  others are still audited, and the status is 3 or 2.",
    examples: &[
        "nimtris audit tris weighted-product",
        "nimtris audit nim 'console:java Nim.java' --answers Ada,hard",
        "nimtris audit nim 'ada=bot:python3 ada.py' table:bob.csv --out class.csv",
    ],
    arguments: |command| {
        study_arguments(with_game(command), &study::audit::AUDIT).arg(strategies("Built-in strategies, files, bot:COMMAND or console:COMMAND; LABEL= in front gives a name").required(true))
    },
    run: |matches| answer(&study::audit::AUDIT, game_text(matches), Format::Table, matches),
};

pub(super) const COMPARE: Command = Command {
    name: study::compare::COMPARE.name,
    summary: "Show where two strategies differ, and which is better there",
    details: "Goes through every position that both can face. The better one there is the one that is less likely to make a mistake. The exit status is 1 if they differ.",
    examples: &[
        "nimtris compare tris weighted-product priority:win,block,centre,corner",
        "nimtris compare tris old.py new.py --seat second",
    ],
    arguments: |command| {
        let both = one_strategy().value_names(["A", "B"]).num_args(2).required(true);
        study_arguments(with_game(command), &study::compare::COMPARE).arg(both)
    },
    run: |matches| answer(&study::compare::COMPARE, game_text(matches), Format::Table, matches),
};

pub(super) const COUNT: Command = Command {
    name: study::count::COUNT.name,
    summary: "Count the positions and the games, ply by ply",
    details: "",
    examples: &["nimtris count tris", "nimtris count nim --heaps 15"],
    arguments: |command| study_arguments(with_game(command), &study::count::COUNT),
    run: |matches| answer(&study::count::COUNT, game_text(matches), Format::Table, matches),
};

pub(super) const TOURNAMENT: Command = Command {
    name: study::tournament::TOURNAMENT.name,
    summary: "Play every ordered pair of some strategies, and rank them",
    details: "Each matchup has a seed of its own, shown in its row, with which simulate can \
                  repeat it. A bot or script that fails drops out, the others play on, and the \
                  exit status is 3.",
    examples: &[
        "nimtris tournament tris",
        "nimtris tournament nim smart dumb ada.csv bob.py --standings",
        "nimtris tournament tris 'bot:./ada' 'bot:./bob' 'bot:./eva' --sampled",
    ],
    arguments: |command| {
        study_arguments(with_game(command), &study::tournament::TOURNAMENT).arg(strategies(
            "Built-in strategies, FILE.py, FILE.csv or bot:COMMAND [default: all built-in ones]",
        ))
    },
    run: |matches| {
        answer(&study::tournament::TOURNAMENT, game_text(matches), Format::Table, matches)
    },
};

pub(super) const BENCH: Command = Command {
    name: study::bench::BENCH.name,
    summary: "Time strategies' moves, and show how strong they are",
    details: "Times each strategy for about a second, on the same positions from seeded \
                  games, and gives its share of best moves and its score against random. A bot's \
                  time includes the pipe. A broken bot or table gets an error, the others are \
                  still timed, and the exit status is 3 or 2.",
    examples: &[
        "nimtris bench tris",
        "nimtris bench tris minimax:4 mcts:1000 --board 3x4",
        "nimtris bench nim smart ada.csv bob.py 'bot:./eva' --out times.csv",
    ],
    arguments: |command| {
        study_arguments(with_game(command), &study::bench::BENCH).arg(strategies("Built-in strategies, FILE.py, FILE.csv or bot:COMMAND [default: the built-in ones, and a few \
 with parameters]"))
    },
    run: |matches| answer(&study::bench::BENCH, game_text(matches), Format::Table, matches),
};

pub(super) const EXPORT: Command = Command {
    name: study::export::EXPORT.name,
    summary: "Write a strategy as a policy table",
    details: "The table has rows for every position of the game, in Nim up to the largest of \
                  --heaps. Named as a strategy, the file plays the same games as its source, \
                  unless that had to be sampled, as a bot or mcts does.",
    examples: &[
        "nimtris export tris weighted-product --out mine.csv",
        "nimtris export nim slow.py --samples 1 --out fast.csv",
    ],
    arguments: |command| {
        study_arguments(with_game(command), &study::export::EXPORT)
            .arg(one_strategy().required(true))
    },
    run: |matches| answer(&study::export::EXPORT, game_text(matches), Format::Csv, matches),
};

pub(super) const STRATEGIES: Command = Command {
    name: "strategies",
    summary: "List the built-in strategies, with their rules",
    details: "",
    examples: &["nimtris strategies", "nimtris strategies --format json"],
    arguments: with_output,
    run: |matches| {
        Output::open(matches, Format::Table)?.write(|pages| pages.of_built_ins())?;
        Ok(Status::Done)
    },
};

/// It checks the arguments, then the output, and only then starts work.
fn answer(
    study: &'static Study,
    game: &str,
    usual_format: Format,
    matches: &ArgMatches,
) -> Result<Status, Failure> {
    let mut flags = flags_in(matches, &[study.all_flags(), rule_flags()].concat());
    flags.remove(VARY);
    let varied = matches.try_get_many::<String>(VARY.name).ok().flatten().into_iter().flatten();
    let varied = varied.map(|text| Varied::parse(text)).collect::<Result<_, _>>()?;
    let arguments =
        Arguments { study, game: game.to_owned(), flags, players: players_in(matches), varied };
    let sweep = Sweep::new(arguments, &*PROGRESS)?;
    check_varied_names(&sweep)?;
    if let Some(out) = matches.get_one::<PathBuf>(OUT) {
        if sweep
            .arguments
            .varied
            .iter()
            .any(|varied| out.to_string_lossy().contains(&varied.placeholder()))
        {
            return Err("--out cannot vary: all the combinations go into one table"
                .to_owned()
                .into());
        }
        refuse_to_replace(&sweep.own_players, out)?;
    }
    let output = Output::open(matches, usual_format)?;
    start_threads(&sweep.first.setup)?;

    let mut status = Status::Done;
    output.write_sweep(&sweep, &mut |request, monitor| {
        let rows = request.answer(monitor)?;
        status = Status::worst([status, rows.status()].into_iter());
        Ok(rows)
    })?;
    Ok(status)
}

fn study_arguments(command: clap::Command, study: &Study) -> clap::Command {
    with_output(command.args(study.all_flags().iter().map(argument)))
}

fn seats() -> [Arg; 2] {
    let seat =
        |name, help| Arg::new(name).long(name).value_name("STRATEGY").help(help).display_order(0);
    [
        seat(
            "first",
            "Who moves first: a name from `nimtris strategies`, FILE.py, FILE.csv or bot:COMMAND",
        ),
        seat("second", "Who moves second. If only one player is named, the other plays at random"),
    ]
}

fn one_strategy() -> Arg {
    let help = "A built-in strategy, FILE.py, FILE.csv or bot:COMMAND";
    Arg::new("strategies").value_name("STRATEGY").help(help).display_order(0)
}

fn strategies(help: &'static str) -> Arg {
    one_strategy().help(help).num_args(1..).action(ArgAction::Append)
}

/// A seat that was not named is `None`.
fn players_in(matches: &ArgMatches) -> Vec<Option<Entry>> {
    if let Ok(Some(names)) = matches.try_get_many::<String>("strategies") {
        return names.map(|name| Some(Entry::Name(name.clone()))).collect();
    }
    let in_seat = |seat| matches.try_get_one::<String>(seat).ok().flatten().cloned();
    ["first", "second"].map(|seat| in_seat(seat).map(Entry::Name)).into()
}
