//! From flags to clap's arguments and back, and the arguments that several commands share.

use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches};

use crate::core::text::quoted;
use crate::kits::{About, GAMES, game_called, rule_flags};
use crate::play::language_of_locale;
use crate::players::Spec;
use crate::study::{Failure, Setup, VARY};
use crate::text::{Flag, Flags, Language};

const GAME: &str = "game";

pub(super) const LANG: Flag =
    Flag::new("lang", "LANG", "English or Italian [default: by the locale]").one_of(&["en", "it"]);

/// clap only collects its text. Whoever wrote the flag reads that.
pub(super) fn argument(flag: &Flag) -> Arg {
    let mut argument = Arg::new(flag.name)
        .long(flag.name)
        .help(flag.help)
        .help_heading(flag.heading)
        .hide_short_help(flag.is_rare);
    let Some(value) = flag.value else { return argument.action(ArgAction::SetTrue) };

    argument = argument.value_name(value).default_value(flag.default);
    if flag.name == VARY.name {
        argument.action(ArgAction::Append)
    } else if flag.choices.is_empty() {
        argument.allow_hyphen_values(true)
    } else {
        argument
            .value_parser(ChoiceOrVaried(PossibleValuesParser::new(flag.choices)))
            .ignore_case(true)
    }
}

/// Those of the known flags that were typed.
pub(super) fn flags_in(matches: &ArgMatches, known: &[Flag]) -> Flags {
    let mut flags = Flags::default();
    for &flag in known {
        let is_an_argument = matches.ids().any(|id| id == flag.name);
        if is_an_argument && matches.value_source(flag.name) == Some(ValueSource::CommandLine) {
            let text =
                if flag.value.is_some() { matches.get_one::<String>(flag.name) } else { None };
            flags.set(flag, text.cloned().unwrap_or_default());
        }
    }
    flags
}

/// Adds the game's name, and the flags of all the games' rules.
pub(super) fn with_game(command: clap::Command) -> clap::Command {
    let names = GAMES.iter().map(|game| PossibleValue::new(game.name).aliases(game.aliases));
    let game = Arg::new(GAME)
        .value_name("GAME")
        .help("The game; tris is also called tic-tac-toe")
        .value_parser(ChoiceOrVaried(PossibleValuesParser::new(names)))
        .ignore_case(true)
        .required(true);
    command.arg(game).args(rule_flags().iter().map(argument))
}

pub(super) fn game_text(matches: &ArgMatches) -> &str {
    matches.get_one::<String>(GAME).expect("the game is required")
}

pub(super) fn game(matches: &ArgMatches) -> Result<&'static About, String> {
    game_called(game_text(matches))
}

/// One of a few words, or a text with `{NAME}` in it, which is checked once its value is in.
#[derive(Clone)]
struct ChoiceOrVaried(PossibleValuesParser);

impl TypedValueParser for ChoiceOrVaried {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        match value.to_str() {
            Some(text) if text.contains('{') => Ok(text.to_owned()),
            _ => self.0.parse_ref(command, argument, value),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

pub(super) fn language(flags: &Flags) -> Result<Language, String> {
    let named = flags.choice(LANG, &[Language::English, Language::Italian])?;
    Ok(named.unwrap_or_else(language_of_locale))
}

/// Call it before loading players, since solving a game starts the threads too.
pub(super) fn start_threads(setup: &Setup) -> Result<(), String> {
    // To rayon, 0 means one for each core.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(setup.threads.unwrap_or(0));
    pool.build_global()
        .map_err(|error| format!("cannot start the threads ({error}); try a smaller --threads"))
}

/// Fails if a file that is about to be written belongs to one of the players.
pub(super) fn refuse_to_replace(specs: &[Spec], file: &Path) -> Result<(), Failure> {
    match specs.iter().find(|spec| spec.uses(file)) {
        None => Ok(()),
        Some(Spec { label, .. }) => Err(Failure::Usage(format!(
            "{} is a file of the strategy '{label}', and the results would replace it; choose \
             another --out",
            quoted(&file.display().to_string())
        ))),
    }
}
