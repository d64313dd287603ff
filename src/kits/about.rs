//! What is true of a game whatever its options: its names, its flags and its strategies.

use super::GAMES;
use super::kit::Kit;
use crate::core::any_game::{AnyGame, OwnedStrategy};
use crate::core::error::Error;
use crate::core::exact::{ExploitingPlay, PerfectPlay};
use crate::core::game::{Outcome, Starts};
use crate::core::monitor::Monitor;
use crate::core::strategy::{Random, Strategy};
use crate::core::text::{clipped, safe};
use crate::text::{Flag, Flags};

#[derive(Debug)]
pub(crate) struct About {
    /// As commands and results spell it.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// As sentences spell it.
    pub title: &'static str,
    pub has_draws: bool,
    /// The flags that choose its rules and its starts.
    pub flags: &'static [Flag],
    /// Reads those flags.
    pub make_kit: MakeKit,
    pub built_ins: &'static [BuiltIn],
    /// The name of the strategy that the game is studied for.
    pub classic: &'static str,
    /// The name of the strategy that plays any legal move.
    pub random: &'static str,
}

/// A strategy that comes with the program.
#[derive(Debug)]
pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub rule: &'static str,
    /// Whether reports and tournaments include it unasked.
    pub is_listed: bool,
    pub parameter: Option<Parameter>,
    pub make: MakeStrategy,
}

type MakeKit = fn(&Flags, &dyn Monitor) -> Result<Box<dyn Kit>, String>;
/// It is given the strategy's name, with its parameter if it has one.
type MakeStrategy = fn(&dyn Kit, &str) -> Result<OwnedStrategy, String>;

/// What follows a strategy's name and a colon.
#[derive(Debug)]
pub(crate) struct Parameter {
    /// As a list of strategies shows it: `RULE,RULE,…`.
    pub placeholder: &'static str,
    /// Checks the user's text, and gives its one spelling for labels.
    pub canonical: fn(&str) -> Result<String, String>,
}

pub(crate) const RANDOM: BuiltIn = BuiltIn {
    name: "random",
    aliases: &["dumb", "stupido"],
    rule: "Any legal move, each as likely as any other.",
    is_listed: true,
    parameter: None,
    make: |_, _| Ok(Box::new(Random)),
};

pub(crate) const PERFECT: BuiltIn = BuiltIn {
    name: "perfect",
    aliases: &[],
    rule: "Any move that keeps the position's game value, each as likely as any other.",
    is_listed: true,
    parameter: None,
    make: |kit, name| by_solving(kit, name, PerfectPlay::new),
};

pub(super) const EXPLOITER: BuiltIn = BuiltIn {
    name: "exploiter",
    aliases: &[],
    rule: "Of perfect's moves, those with the highest exact chance of then beating a random \
           opponent.",
    is_listed: true,
    parameter: None,
    make: |kit, name| by_solving(kit, name, ExploitingPlay::new),
};

/// A strategy that needs its game to be solved first.
fn by_solving<S: Strategy<AnyGame> + Send + 'static>(
    kit: &dyn Kit,
    name: &str,
    solve: fn(&Starts<AnyGame>) -> Result<S, Error>,
) -> Result<OwnedStrategy, String> {
    kit.check_solvable().map_err(|why| format!("{name} must solve the game first, but {why}"))?;
    Ok(Box::new(solve(kit.starts()).map_err(|error| error.to_string())?))
}

impl About {
    /// Whether this is its name or an alias, in any letter case.
    pub fn is_called(&self, name: &str) -> bool {
        [self.name].iter().chain(self.aliases).any(|known| known.eq_ignore_ascii_case(name))
    }

    /// The kit that these flags ask for. The error says what is wrong with them.
    pub fn kit(&self, flags: &Flags, monitor: &dyn Monitor) -> Result<Box<dyn Kit>, String> {
        for other in GAMES {
            for &flag in other.flags {
                if let Some(text) = flags.given(flag)
                    && !self.has_flag(flag)
                {
                    let (name, text) = (flag.name, safe(&clipped(text, 40)));
                    let (owner, title) = (other.title, self.title);
                    return Err(format!(
                        "--{name} {text} is for {owner}; leave it out for {title}"
                    ));
                }
            }
        }
        (self.make_kit)(flags, monitor)
    }

    pub fn has_flag(&self, flag: Flag) -> bool {
        self.flags.iter().any(|own| own.name == flag.name)
    }

    /// The ways in which a game can end.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let is_possible = |outcome: &Outcome| self.has_draws || *outcome != Outcome::Draw;
        Outcome::ALL.into_iter().filter(is_possible).collect()
    }

    /// The built-in strategy with this name or alias.
    pub fn built_in(&self, name: &str) -> Option<&'static BuiltIn> {
        self.built_ins.iter().find(|built_in| built_in.names().any(|known| known == name))
    }

    /// The strategies that reports and tournaments include unasked.
    pub fn listed(&self) -> impl Iterator<Item = &'static BuiltIn> + use<> {
        self.built_ins.iter().filter(|built_in| built_in.is_listed)
    }

    pub fn listed_names(&self) -> Vec<String> {
        self.listed().map(|built_in| built_in.name.to_owned()).collect()
    }
}

impl BuiltIn {
    /// Its name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }
}
