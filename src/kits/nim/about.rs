//! Nim's names, and its strategies in words.

use crate::kits::about::{About, BuiltIn, RANDOM_RULE};

pub(crate) const ABOUT: About = About {
    name: "nim",
    aliases: &[],
    title: "Nim",
    has_draws: false,
    flags: &["--heaps", "--by-heap", "--take", "--last", "--piles"],
    classic: "smart",
    random: "dumb",
    built_ins: &[
        BuiltIn {
            name: "smart",
            aliases: &["intelligente"],
            rule: "Leave 1, 3, 7, 15, 31, 63 or another power of two less one. If the heap already \
                   is such a number, take a random legal amount, once. Under other rules, play as \
                   perfect.",
            is_listed: true,
            parameter: None,
        },
        BuiltIn {
            name: "dumb",
            aliases: &["random", "stupido"],
            rule: RANDOM_RULE,
            is_listed: true,
            parameter: None,
        },
        BuiltIn {
            name: "perfect",
            aliases: &[],
            rule: "Any move that keeps the position's game value. In Nim this is smart.",
            is_listed: false,
            parameter: None,
        },
        BuiltIn {
            name: "exploiter",
            aliases: &[],
            rule: "As smart, but from a lost heap take 1, which gives a random opponent the most \
                   ways to go wrong. Under other rules, those of perfect's moves with the highest \
                   exact chance of then beating a random opponent.",
            is_listed: true,
            parameter: None,
        },
    ],
};
