//! `nimtris play`

use std::io;
use std::io::{ErrorKind, IsTerminal};

use clap::ArgMatches;

use super::Command;
use crate::cli::arguments::{LANG, argument, flags_in, game, language, with_game};
use crate::cli::progress::PROGRESS;
use crate::cli::signals::exit_now;
use crate::kits::{Side, rule_flags};
use crate::play::{Arrangement, Leaving, PlayError, Session, board, dialogue};
use crate::players::{
    Entry, MEMORY, MISSING, MOVE_TIMEOUT, Player, Purpose, SANDBOX, SCRIPT_FLAGS, SEED,
    TABLE_FLAGS, parse_players,
};
use crate::study::{Failure, Setup, Status, THREADS};
use crate::text::Flag;

const STARTS: Flag = Flag::new(
    "starts",
    "WHO",
    "Who moves first [default: in Nim, drawn for each game; in Tris, human]",
)
.one_of(&["human", "computer"]);
const COMPUTER: Flag = Flag::new(
    "computer",
    "STRATEGY",
    "A built-in strategy, FILE.py, FILE.csv or bot:COMMAND [default: in Nim, smart or dumb, drawn \
     for each game, or dumb if the piles are too large to solve; in Tris, weighted-product]",
);
const SESSION_SEED: Flag = SEED.with_help("Fixes the whole session").default("random");
const FLAGS: &[&[Flag]] = &[
    &[LANG, STARTS, COMPUTER, SESSION_SEED, MISSING, MOVE_TIMEOUT, SANDBOX, MEMORY],
    SCRIPT_FLAGS,
    TABLE_FLAGS,
];

pub(super) const PLAY: Command = Command {
    name: "play",
    summary: "Play against the computer",
    details: "Nim is a dialogue. Tris is a board for the mouse or the keys, or a dialogue \
                  where there is no terminal or the board is too long for one. In both, ? gives \
                  a hint, u undoes your last move and q quits. For a level of difficulty, let \
                  the computer err: noisy:20%:perfect plays one move in five at random.",
    examples: &[
        "nimtris play tris",
        "nimtris play tris --computer noisy:20%:perfect",
        "nimtris play tris --board 5x5 --line 4 --computer mcts:2000",
        "nimtris play nim --piles 1,3,5,7",
        "nimtris play nim --lang it --computer smart --starts human",
    ],
    // One game needs no threads, but every other command that plays games takes that flag.
    arguments: |command| {
        with_game(command)
            .args(FLAGS.concat().iter().map(argument))
            .arg(argument(&THREADS).hide(true))
    },
    run,
};

fn run(matches: &ArgMatches) -> Result<Status, Failure> {
    let mut flags = flags_in(matches, &[FLAGS.concat(), rule_flags()].concat());
    if !flags.has(SEED) {
        flags.set(SEED, "random");
    }
    let setup = Setup::new(game(matches)?, &flags, Vec::new(), &*PROGRESS)?;
    let kit = setup.kit();
    let coach =
        kit.coach().ok_or_else(|| format!("play has no texts for {}", kit.about().title))?;
    coach.check_playable()?;

    let names = match flags.given(COMPUTER) {
        Some(name) => &[name],
        None => coach.usual_computers(),
    };
    let entries = names.iter().map(|&name| Entry::Name(name.to_owned()));
    let mut computers = Vec::new();
    for spec in parse_players(kit.about(), entries, &*PROGRESS)? {
        computers.push(Player::load(
            kit,
            &spec,
            setup.options.loading(Purpose::Games, &*PROGRESS),
        )?);
    }
    let starter = flags.choice(STARTS, &[Side::Person, Side::Computer])?.or(coach.usual_starter());
    let language = language(&flags)?;

    let session = Session::new(Arrangement {
        kit,
        coach,
        computers: &computers,
        starter,
        seed: setup.seed(),
    })?;
    let played = match kit.board(kit.starts().positions()[0]) {
        Some(picture) if has_screen() && board::fits_usual_window(&picture) => {
            board::run(session, picture, language, |leaving| exit_now(status(leaving)))
        }
        _ => dialogue::run(session, language),
    };
    match played {
        Ok(leaving) => Ok(status(leaving)),
        Err(PlayError::Player(error)) => Err(error.into()),
        Err(PlayError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(Status::Done),
        Err(PlayError::Io(error)) => Err(error.into()),
    }
}

fn has_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

fn status(leaving: Leaving) -> Status {
    match leaving {
        Leaving::Politely => Status::Done,
        Leaving::Interrupted => Status::Interrupted,
    }
}
