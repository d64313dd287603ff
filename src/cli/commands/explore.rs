//! The command that writes the explorer.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches};

use super::Command;
use crate::cli::arguments::{
    LANG, argument, flags_in, game, language, refuse_to_replace, start_threads, with_game,
};
use crate::cli::destination::{Content, Destination};
use crate::cli::output::{OPEN, OUT, extension, out, show_in_browser};
use crate::cli::progress::PROGRESS;
use crate::core::agent::Contestant;
use crate::core::text::safe;
use crate::kits::rule_flags;
use crate::players::console::CONSOLE_FLAGS;
use crate::players::{Entry, Player, Purpose, SAMPLES, SCRIPT_FLAGS, TABLE_FLAGS};
use crate::study::audit::audit_source;
use crate::study::{Failure, Finding, PLAYER_FLAGS, Setup, Status};
use crate::text::Flag;
use crate::view::explorer::{ExploredPlayer, explored_positions, explorer_page};

const FLAGS: &[&[Flag]] = &[
    PLAYER_FLAGS,
    SCRIPT_FLAGS,
    TABLE_FLAGS,
    &[SAMPLES],
    CONSOLE_FLAGS,
    &[LANG.under("Output"), OPEN],
];

pub(super) const EXPLORE: Command = Command {
    name: "explore",
    summary: "Write a page on which to play, and see every move's value",
    details: "The page works from a file, with no network. It shows each strategy's chance of each move, and leads to its shortest losing game and its costliest mistakes.",
    examples: &[
        "nimtris explore tris --open",
        "nimtris explore nim mine.py smart --lang it --out nim.html",
    ],
    arguments: |command| {
        let strategies = Arg::new("strategies")
            .value_name("STRATEGY")
            .help("Anything that audit takes [default: the built-in strategies]")
            .num_args(1..)
            .action(ArgAction::Append);
        let file = out("FILE", "The page to write").default_value("explore.html");
        with_game(command).args([strategies, file]).args(FLAGS.concat().iter().map(argument))
    },
    run,
};

fn run(matches: &ArgMatches) -> Result<Status, Failure> {
    let (game, flags) =
        (game(matches)?, flags_in(matches, &[FLAGS.concat(), rule_flags()].concat()));
    let names = matches
        .get_many::<String>("strategies")
        .map_or_else(|| game.listed_names(), |names| names.cloned().collect());
    let setup = Setup::new(game, &flags, names.into_iter().map(Entry::Name).collect(), &*PROGRESS)?;
    let (kit, language) = (setup.kit(), language(&flags)?);
    explored_positions(kit)?;
    let file = matches.get_one::<PathBuf>(OUT).expect("it has a default");
    if !["html", "htm", ""].contains(&extension(Some(file)).as_str()) {
        return Err("the explorer is a page; give --out FILE.html".to_owned().into());
    }
    refuse_to_replace(&setup.players, file)?;
    let destination = Destination::open(Some(file))?;
    start_threads(&setup)?;

    let mut players = Vec::new();
    for spec in &setup.players {
        let findings = audit_source(&setup, spec, &*PROGRESS);
        if let Some(error) = Finding::first_error(&findings) {
            return Err(error.clone().into());
        }
        players.extend(ExploredPlayer::all_of(kit, &findings));
        if spec.source.is_built_in()
            && let Some(last) = players.last_mut()
        {
            // It also has an answer where its own play never leads.
            let loading = setup.options.loading(Purpose::Audit, &*PROGRESS);
            if let Contestant::Strategy(strategy) = Player::load(kit, spec, loading)?.contestant() {
                let choices = kit
                    .table_positions()
                    .into_iter()
                    .map(|position| (position.code(), strategy.choose(position).to_static()));
                last.choices.0.extend(choices.filter(|(_, choice)| choice.len() > 0));
            }
        }
    }
    let page = explorer_page(kit, &players, language);
    destination.write(Content::Data, |out| Ok(out.write_all(page.as_bytes())?))?;
    if file.as_os_str() != "-" {
        PROGRESS.say(&format!("Wrote {}", safe(&file.display().to_string())));
        if flags.has(OPEN) {
            show_in_browser(file);
        }
    }
    Ok(Status::Done)
}
