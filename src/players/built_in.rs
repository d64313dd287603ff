//! The strategies that come with the program: their names, their parameters, and what else a name that
//! is unknown may have meant.

use crate::kits::{About, BuiltIn, GAMES};
use crate::text::{list, quoted};

/// A strategy that every game has, and that takes a parameter after a colon.
pub(crate) struct GeneralStrategy {
    pub name: &'static str,
    /// What follows the colon, as a list of strategies shows it.
    pub placeholder: &'static str,
    pub example: &'static str,
    pub rule: &'static str,
}

pub(crate) const GENERAL_STRATEGIES: [GeneralStrategy; 3] = [NOISY, MINIMAX, MCTS];

pub(super) const NOISY: GeneralStrategy = GeneralStrategy {
    name: "noisy",
    placeholder: "P:STRATEGY",
    example: "noisy:5%:perfect",
    rule: "With chance P, such as 5% or 0.05, any legal move; else STRATEGY's move. Any strategy \
           fits inside, a table or a bot too.",
};

pub(super) const MINIMAX: GeneralStrategy = GeneralStrategy {
    name: "minimax",
    placeholder: "D",
    example: "minimax:4",
    rule: "Look D plies (moves by either player) ahead, its own move included, and count a game \
           that is still open there as a draw. Any of the best moves, with no liking for quick wins.",
};

pub(super) const MCTS: GeneralStrategy = GeneralStrategy {
    name: "mcts",
    placeholder: "N",
    example: "mcts:1000",
    rule: "Monte Carlo tree search (UCT): play N random games from the position, more of them after \
           the moves that do well, and make the move that was tried most. Exact work samples it, as \
           it does a bot.",
};

impl GeneralStrategy {
    /// `minimax:D`
    pub fn usage(&self) -> String {
        format!("{}:{}", self.name, self.placeholder)
    }

    /// How to write it, for the end of an error message.
    pub(super) fn advice(&self) -> String {
        format!("write {}, such as {}", self.usage(), self.example)
    }
}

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
    if let Some(other) = GAMES.iter().find(|other| other.built_in(name).is_some()) {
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

pub(crate) struct StrategyRow {
    pub game: &'static str,
    /// With the placeholder of its parameter, if it has one.
    pub strategy: String,
    pub aliases: &'static [&'static str],
    pub rule: &'static str,
}

/// For each game its own strategies, and then those that every game has.
pub(crate) fn strategy_rows(games: &[&About]) -> Vec<StrategyRow> {
    let mut rows = Vec::new();
    for game in games {
        let row =
            |strategy, aliases, rule| StrategyRow { game: game.name, strategy, aliases, rule };
        for built_in in game.built_ins {
            rows.push(row(usage(built_in), built_in.aliases, built_in.rule));
        }
        for general in &GENERAL_STRATEGIES {
            rows.push(row(general.usage(), &[], general.rule));
        }
    }
    rows
}
