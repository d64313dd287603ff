//! Finds a built-in strategy by its name, or says what else was likely meant.

use crate::kits::{About, BuiltIn, all_games};
use crate::text::{list, quoted};

/// Ignores letter case, and takes `_` for `-`.
pub(super) fn find_built_in(game: &About, text: &str) -> Result<&'static BuiltIn, String> {
    let name = text.trim().to_lowercase().replace('_', "-");
    if let Some(built_in) = game.built_in(&name) {
        return Ok(built_in);
    }
    let mut message = format!("{} is not a strategy for {}", quoted(text), game.title);
    if let Some(remedy) = remedy(game, &name) {
        message += &format!("; {remedy}");
    }
    let known = list(game.built_ins.iter().map(|built_in| built_in.name), "and");
    Err(format!(
        "{message}\n{} has {known}; or give your own as table:FILE or bot:COMMAND",
        game.title
    ))
}

fn remedy(game: &About, name: &str) -> Option<String> {
    if let Some(other) = all_games().into_iter().find(|other| other.built_in(name).is_some()) {
        return Some(format!("it plays {}", other.title));
    }
    if [".csv", ".tsv", ".txt"].iter().any(|ending| name.ends_with(ending)) {
        return Some("for a file of moves, put table: in front".to_owned());
    }
    if name.contains(['.', '/', '\\']) {
        return Some("for a program, put bot: in front".to_owned());
    }
    let nearest = near_name(name, game.built_ins.iter().flat_map(BuiltIn::names))?;
    Some(format!("did you mean '{nearest}'?"))
}

/// The known name that `name` is a beginning of, or that is a typing error or two away from it.
fn near_name(name: &str, known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let errors = |known: &&str| strsim::damerau_levenshtein(name, known);
    let is_near = |known: &&str| {
        errors(known) <= known.len().div_ceil(4) || name.len() >= 3 && known.starts_with(name)
    };
    known.filter(is_near).min_by_key(errors)
}
