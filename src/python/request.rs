//! From a function's arguments to a [`Sweep`]. Keywords come as the text of the command's flags.

use std::collections::HashMap;
use std::sync::Arc;

use super::callable::PythonFunction;
use super::link::Link;
use crate::core::text::{clipped, grouped, quoted, safe};
use crate::kits::rule_flags;
use crate::players::{Entry, LONGEST_LABEL, Source, Spec};
use crate::study::simulate::PER_GAME;
use crate::study::{Arguments, Failure, STUDIES, Study, Sweep, Varied};
use crate::text::{Flag, Flags};
use crate::view::check_varied_names;

/// The command streams its rows, but here they are all kept, at about a kilobyte each.
const MOST_LISTED_GAMES: u64 = 1_000_000;

/// Each flag that was given, by its name.
pub(super) type Texts = HashMap<String, String>;

/// A strategy, as the user gave it.
#[derive(pyo3::FromPyObject)]
pub(super) enum Given {
    /// Any name that the command takes.
    Name(String),
    /// A function's place in the host's list, its label, and whether it is deterministic.
    Function(usize, String, bool),
}

/// The values of a varied name.
#[derive(pyo3::FromPyObject)]
pub(super) enum Values {
    /// As `--vary` takes them.
    Spelt(String),
    Listed(Vec<String>),
}

pub(super) fn request(
    study: &str,
    game: &str,
    texts: &Texts,
    varied: Vec<(String, Values)>,
    players: &[Option<Given>],
    link: &Arc<Link>,
) -> Result<Sweep, Failure> {
    let study = study_called(study)?;
    let flags = given(&[study.all_flags(), rule_flags()].concat(), texts);
    let read = |(name, values): (String, Values)| match values {
        Values::Spelt(text) => Varied::parse(&format!("{name}={text}")),
        Values::Listed(values) => Varied::new(&name, values),
    };
    let varied = varied.into_iter().map(read).collect::<Result<_, _>>()?;
    let arguments =
        Arguments { study, game: game.to_owned(), flags, players: entries(players, link), varied };
    let sweep = Sweep::new(arguments, &**link)?;
    check_varied_names(&sweep)?;

    if sweep.arguments.flags.has(PER_GAME) && sweep.first.setup.games > Some(MOST_LISTED_GAMES) {
        return Err(Failure::Usage(format!(
            "per_game keeps at most {} games in memory; for more, run nimtris simulate --per-game \
             --out games.csv",
            grouped(MOST_LISTED_GAMES)
        )));
    }
    Ok(sweep)
}

pub(super) fn study_called(name: &str) -> Result<&'static Study, String> {
    let found = STUDIES.iter().copied().find(|study| study.name == name);
    found.ok_or_else(|| format!("there is no study called {}", quoted(name)))
}

pub(super) fn given(known: &[Flag], texts: &Texts) -> Flags {
    let mut flags = Flags::default();
    for &flag in known {
        if let Some(text) = texts.get(flag.name) {
            flags.set(flag, text);
        }
    }
    flags
}

/// A flag's help, with its choices and its default.
pub(super) fn help_of(flag: &Flag) -> String {
    let mut help = flag.help.to_owned();
    if !flag.choices.is_empty() {
        help += &format!(" [one of: {}]", flag.choices.join(", "));
    }
    if let Some(default) = flag.default {
        help += &format!(" [default: {default}]");
    }
    help
}

/// A function that is given twice is one player.
fn entries(players: &[Option<Given>], link: &Arc<Link>) -> Vec<Option<Entry>> {
    let mut functions: HashMap<(usize, bool), Arc<PythonFunction>> = HashMap::new();
    let mut entry = |player: &Given| match player {
        Given::Name(name) => Entry::Name(name.clone()),
        &Given::Function(index, ref label, is_deterministic) => {
            let new =
                || Arc::new(PythonFunction { link: Arc::clone(link), index, is_deterministic });
            let function = functions.entry((index, is_deterministic)).or_insert_with(new).clone();
            Entry::Made(Spec {
                label: safe(&clipped(label, LONGEST_LABEL)),
                source: Source::Function(function),
            })
        }
    };
    players.iter().map(|player| player.as_ref().map(&mut entry)).collect()
}
