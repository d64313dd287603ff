//! Tris's names, and its strategies in words.

use crate::core::games::{Priority, RulesError};
use crate::kits::about::{About, BuiltIn, Parameter, RANDOM_RULE};

/// A rule that is named again changes nothing, so nobody needs more.
const MOST_RULES: usize = 12;

pub(crate) const ABOUT: About = About {
    name: "tris",
    aliases: &["tic-tac-toe", "tic_tac_toe", "tictactoe"],
    title: "Tris",
    has_draws: true,
    flags: &["--board", "--line", "--from"],
    classic: "weighted-product",
    random: "random",
    built_ins: &[
        BuiltIn {
            name: "weighted-product",
            aliases: &[],
            rule: "Own cells weigh 5, the opponent's 3 and empty ones 1. Complete the first line \
                   whose product is 25; else block the first whose product is 9; else take a random \
                   free cell. Lines are scanned rows, columns, 1-5-9, 3-5-7. With lines of K cells, \
                   the products are 5^(K-1) and 3^(K-1).",
            is_listed: true,
            parameter: None,
        },
        BuiltIn {
            name: "random",
            aliases: &["dumb", "stupido"],
            rule: RANDOM_RULE,
            is_listed: true,
            parameter: None,
        },
        BuiltIn {
            name: "perfect",
            aliases: &[],
            rule: "Any move that keeps the position's game value, each as likely as any other.",
            is_listed: true,
            parameter: None,
        },
        BuiltIn {
            name: "exploiter",
            aliases: &[],
            rule: "Of perfect's moves, those with the highest exact chance of then beating a \
                   random opponent.",
            is_listed: true,
            parameter: None,
        },
        BuiltIn {
            name: "priority",
            aliases: &[],
            rule: "Any cell of the first rule that has one, else any free cell. The rules are win; \
                   block; fork, after which two cells would win; block-fork; and on 3x3 also centre, \
                   corner, side and opposite-corner.",
            is_listed: false,
            parameter: Some(Parameter { placeholder: "RULE,RULE,…", canonical: canonical_rules }),
        },
    ],
};

fn canonical_rules(text: &str) -> Result<String, String> {
    let priority: Priority = text.parse().map_err(|error: RulesError| error.to_string())?;
    if priority.rules().len() > MOST_RULES {
        return Err(format!("priority is past its limit of {MOST_RULES} rules"));
    }
    Ok(priority.to_string())
}
