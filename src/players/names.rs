//! Finds a built-in strategy by its name, or says what else was likely meant.

use super::general::{GENERAL_STRATEGIES, GeneralStrategy};
use crate::kits::{About, BuiltIn, all_games};
use crate::text::{list, quoted};

/// Reads `NAME` or `NAME:PARAMETER`, and spells it as the kit does. In the name it ignores letter
/// case, and takes `_` for `-`.
pub(super) fn canonical_built_in(game: &About, text: &str) -> Result<String, String> {
    let (name, argument) = match text.split_once(':') {
        Some((name, argument)) => (name, Some(argument.trim())),
        None => (text, None),
    };
    let Some(built_in) = game.built_in(&normalised(name)) else {
        return Err(unknown_name(game, text));
    };
    let name = built_in.name;
    match (&built_in.parameter, argument) {
        (None, None) => Ok(name.to_owned()),
        (None, Some(_)) => {
            Err(format!("{} has a parameter, but {name} takes none; write {name}", quoted(text)))
        }
        (Some(_), None | Some("")) => Err(format!(
            "{} needs a parameter; write {}, which nimtris strategies explains",
            quoted(text),
            usage(built_in)
        )),
        (Some(parameter), Some(argument)) => {
            Ok(format!("{name}:{}", (parameter.canonical)(argument)?))
        }
    }
}

/// The strategy's name, with the placeholder of its parameter if it has one.
pub(crate) fn usage(built_in: &BuiltIn) -> String {
    match &built_in.parameter {
        Some(parameter) => format!("{}:{}", built_in.name, parameter.placeholder),
        None => built_in.name.to_owned(),
    }
}

fn normalised(name: &str) -> String {
    name.trim().to_lowercase().replace('_', "-")
}

fn unknown_name(game: &About, text: &str) -> String {
    let mut message = format!("{} is not a strategy for {}", quoted(text), game.title);
    if let Some(remedy) = remedy(game, &normalised(text)) {
        message += &format!("; {remedy}");
    }
    format!(
        "{message}\n{} has {}; any game has {}; or give your own as FILE.py, FILE.csv, \
         bot:COMMAND or console:COMMAND",
        game.title,
        list(game.built_ins.iter().map(usage), "and"),
        list(GENERAL_STRATEGIES.iter().map(GeneralStrategy::usage), "and")
    )
}

fn remedy(game: &About, text: &str) -> Option<String> {
    let (name, _parameter) = text.split_once(':').unwrap_or((text, ""));
    if let Some(other) = all_games().into_iter().find(|other| other.built_in(name).is_some()) {
        return Some(format!("it plays {}", other.title));
    }
    if [".py ", ".py:", ".ipynb ", ".ipynb:"].iter().any(|end| text.contains(end)) {
        let is_a_command = text.starts_with("python") || text.starts_with("py ");
        if !is_a_command {
            return Some(
                "for a script with a function or options, put script: in front".to_owned(),
            );
        }
    }
    if text.ends_with(".txt") {
        return Some("for a file of moves, put table: in front".to_owned());
    }
    let general_names = GENERAL_STRATEGIES.iter().map(|strategy| strategy.name);
    let known = game.built_ins.iter().flat_map(BuiltIn::names).chain(general_names);
    if !name.contains(['.', '/', '\\'])
        && let Some(nearest) = near_name(name, known)
    {
        return Some(format!("did you mean '{nearest}'?"));
    }
    if text.contains(['.', '/', '\\']) {
        return Some("for a program, put bot: or console: in front".to_owned());
    }
    None
}

/// The known name that `name` is a beginning of, or that is a typing error or two away from it.
fn near_name(name: &str, known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let errors = |known: &&str| strsim::damerau_levenshtein(name, known);
    let is_near = |known: &&str| {
        errors(known) <= known.len().div_ceil(4) || name.len() >= 3 && known.starts_with(name)
    };
    known.filter(is_near).min_by_key(errors)
}
