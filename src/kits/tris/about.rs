//! Tris's names, and its strategies in words.

use crate::kits::about::{About, BuiltIn, RANDOM_RULE};

pub(crate) const ABOUT: About = About {
    name: "tris",
    aliases: &["tic-tac-toe", "tic_tac_toe", "tictactoe"],
    title: "Tris",
    has_draws: true,
    flags: &[],
    classic: "weighted-product",
    random: "random",
    built_ins: &[
        BuiltIn {
            name: "weighted-product",
            aliases: &[],
            rule: "Own cells weigh 5, the opponent's 3 and empty ones 1. Complete the first line \
                   whose product is 25; else block the first whose product is 9; else take a random \
                   free cell. Lines are scanned rows, columns, 1-5-9, 3-5-7.",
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
    ],
};
