//! The strategies that come with the program, and their names.

use crate::game::Game;
use crate::games::{Exploiter, Nim, Perfect, Smart, Tris, WeightedProduct};
use crate::players::Written;
use crate::strategy::{Random, Strategy};
use crate::text::{list, quoted};

pub(crate) struct BuiltIn<G: Game> {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub rule: &'static str,
    pub strategy: &'static dyn Strategy<G>,
    /// Whether reports and tournaments include it unasked.
    pub listed: bool,
}

/// A built-in strategy of any game, as a list shows it.
pub(crate) struct BuiltInRow {
    pub game: &'static str,
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub rule: &'static str,
}

/// A game's built-in strategies.
pub(crate) trait Roster: Written {
    /// The strategy that the game is studied for.
    const CLASSIC: BuiltIn<Self>;
    const RANDOM: BuiltIn<Self>;
    const BUILT_INS: &'static [BuiltIn<Self>];

    fn rows() -> impl Iterator<Item = BuiltInRow> {
        let row = |&BuiltIn { name, aliases, rule, .. }| BuiltInRow {
            game: Self::NAME,
            name,
            aliases,
            rule,
        };
        Self::BUILT_INS.iter().map(row)
    }

    /// The names that reports and tournaments include unasked.
    fn listed() -> Vec<String> {
        let listed = Self::BUILT_INS.iter().filter(|it| it.listed);
        listed.map(|it| it.name.to_owned()).collect()
    }
}

const RANDOM_RULE: &str = "Any legal move, each as likely as any other.";

impl Roster for Nim {
    const CLASSIC: BuiltIn<Self> = BuiltIn {
        name: "smart",
        aliases: &["intelligente"],
        rule: "Leave 1, 3, 7, 15, 31, 63 or another power of two less one. If the heap already \
               is such a number, take a random legal amount, once.",
        strategy: &Smart,
        listed: true,
    };
    const RANDOM: BuiltIn<Self> = BuiltIn {
        name: "dumb",
        aliases: &["random", "stupido"],
        rule: RANDOM_RULE,
        strategy: &Random,
        listed: true,
    };
    const BUILT_INS: &'static [BuiltIn<Self>] = &[
        Self::CLASSIC,
        Self::RANDOM,
        BuiltIn {
            name: "perfect",
            aliases: &[],
            rule: "Any move that keeps the position's game value. In Nim this is smart.",
            strategy: &Perfect,
            listed: false,
        },
        BuiltIn {
            name: "exploiter",
            aliases: &[],
            rule: "As smart, but from a lost heap take 1, which gives a random opponent the most \
                   ways to go wrong.",
            strategy: &Exploiter,
            listed: true,
        },
    ];
}

impl Roster for Tris {
    const CLASSIC: BuiltIn<Self> = BuiltIn {
        name: "weighted-product",
        aliases: &[],
        rule: "Own cells weigh 5, the opponent's 3 and empty ones 1. Complete the first line \
               whose product is 25; else block the first whose product is 9; else take a random \
               free cell. Lines are scanned rows, columns, 1-5-9, 3-5-7.",
        strategy: &WeightedProduct,
        listed: true,
    };
    const RANDOM: BuiltIn<Self> = BuiltIn {
        name: "random",
        aliases: &["dumb", "stupido"],
        rule: RANDOM_RULE,
        strategy: &Random,
        listed: true,
    };
    const BUILT_INS: &'static [BuiltIn<Self>] = &[
        Self::CLASSIC,
        Self::RANDOM,
        BuiltIn {
            name: "perfect",
            aliases: &[],
            rule: "Any move that keeps the position's game value, each as likely as any other.",
            strategy: &Perfect,
            listed: true,
        },
        BuiltIn {
            name: "exploiter",
            aliases: &[],
            rule: "Of perfect's moves, those with the highest exact chance of then beating a \
                   random opponent.",
            strategy: &Exploiter,
            listed: true,
        },
    ];
}

impl<G: Roster> BuiltIn<G> {
    /// Ignores letter case, and takes `_` for `-`. The error offers the nearest right name.
    pub(super) fn named(text: &str) -> Result<&'static Self, String> {
        let name = text.trim().to_lowercase().replace('_', "-");
        Self::find(&name).ok_or_else(|| {
            format!(
                "{} is not a strategy for {}; {}\n{} has {}; or give your own as table:FILE or \
                 bot:COMMAND",
                quoted(text),
                G::TITLE,
                Self::remedy(&name),
                G::TITLE,
                list(G::BUILT_INS.iter().map(|it| it.name), "and"),
            )
        })
    }

    fn find(name: &str) -> Option<&'static Self> {
        G::BUILT_INS.iter().find(|it| it.names().any(|known| known == name))
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }

    fn remedy(name: &str) -> String {
        if BuiltIn::<Nim>::find(name).is_some() {
            return "it plays Nim".to_owned();
        }
        if BuiltIn::<Tris>::find(name).is_some() {
            return "it plays Tris".to_owned();
        }
        if [".csv", ".tsv", ".txt"].iter().any(|ending| name.ends_with(ending)) {
            return "for a file of moves, put table: in front".to_owned();
        }
        if name.contains(['.', '/', '\\']) {
            return "for a program, put bot: in front".to_owned();
        }
        let likeness = |known: &&str| (strsim::jaro_winkler(name, known) * 1e6) as u32;
        let nearest = G::BUILT_INS.iter().flat_map(Self::names).max_by_key(likeness);
        format!("did you mean '{}'?", nearest.unwrap_or(G::CLASSIC.name))
    }
}
