//! The list of the strategies that come with the program.

use super::general::GENERAL_STRATEGIES;
use super::names::usage;
use crate::kits::About;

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
