//! What is true of a game whatever its options.

use crate::core::game::Outcome;

#[derive(Debug)]
pub(crate) struct About {
    /// As commands and results spell it.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// As sentences spell it.
    pub title: &'static str,
    pub has_draws: bool,
    /// The flags that only this game takes.
    pub flags: &'static [&'static str],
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
}

/// What follows a strategy's name and a colon.
#[derive(Debug)]
pub(crate) struct Parameter {
    /// As a list of strategies shows it: `RULE,RULE,…`.
    pub placeholder: &'static str,
    /// Checks the user's text, and gives its one spelling for labels.
    pub canonical: fn(&str) -> Result<String, String>,
}

pub(super) const RANDOM_RULE: &str = "Any legal move, each as likely as any other.";

impl About {
    /// Whether this is its name or an alias, in any letter case.
    pub fn is_called(&self, name: &str) -> bool {
        [self.name].iter().chain(self.aliases).any(|known| known.eq_ignore_ascii_case(name))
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
