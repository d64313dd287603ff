//! Options as people give them: by name, and as text.
//!
//! Each [`Flag`] is written once, beside the code that reads it. The command line, Python's keywords
//! and a roster's cells all fill in [`Flags`], so a value is read in one way wherever it came from.

use std::fmt::Display;

use super::language::list;
use crate::core::text::quoted;

/// An option, such as `--seed`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flag {
    /// Without its dashes.
    pub name: &'static str,
    /// What the help calls its value. A switch has none.
    pub value: Option<&'static str>,
    pub help: &'static str,
    /// The value that holds where none is given.
    pub default: Option<&'static str>,
    /// All the values that it takes, if they are a few words.
    pub choices: &'static [&'static str],
    /// The part of the help in which it stands, if not the first.
    pub heading: Option<&'static str>,
    /// Whether the short help leaves it out.
    pub is_rare: bool,
}

/// The flags that were given, in order, each with its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Flags(Vec<(&'static str, String)>);

impl Flag {
    pub const fn new(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { value: Some(value), ..Self::switch(name, help) }
    }

    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value: None, help, default: None, choices: &[], heading: None, is_rare: false }
    }

    pub const fn default(self, text: &'static str) -> Self {
        Self { default: Some(text), ..self }
    }

    pub const fn one_of(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    pub const fn under(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub const fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    /// The same flag, as another command explains it.
    pub const fn with_help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }
}

impl Flags {
    /// Takes the known flags out of words such as `move --cells 0 --seat=first`, and gives the other
    /// words too.
    pub fn from_words(words: &[String], known: &[Flag]) -> Result<(Self, Vec<String>), String> {
        let (mut flags, mut others) = (Self::default(), Vec::new());
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let (spelling, attached) = match word.split_once('=') {
                Some((spelling, value)) => (spelling, Some(value)),
                None => (word.as_str(), None),
            };
            let name = spelling.strip_prefix("--");
            let Some(&flag) = known.iter().find(|flag| Some(flag.name) == name) else {
                others.push(word.clone());
                continue;
            };
            match attached.or_else(|| words.next().map(String::as_str)) {
                Some(value) => flags.set(flag, value),
                None => return Err(format!("{spelling} needs a value")),
            }
        }
        Ok((flags, others))
    }

    /// The words that would give these flags again. None of them may be a switch.
    pub fn words(&self) -> Vec<String> {
        self.0.iter().flat_map(|(name, text)| [format!("--{name}"), text.clone()]).collect()
    }

    /// Gives a flag its text, in place of any that it had. A switch has an empty one.
    pub fn set(&mut self, flag: Flag, text: impl Into<String>) {
        self.remove(flag);
        self.0.push((flag.name, text.into()));
    }

    pub fn remove(&mut self, flag: Flag) {
        self.0.retain(|(name, _)| *name != flag.name);
    }

    /// These flags, and those of `others` that are not among them.
    pub fn or(mut self, others: &Self) -> Self {
        for (name, text) in &others.0 {
            if self.0.iter().all(|(given, _)| given != name) {
                self.0.push((name, text.clone()));
            }
        }
        self
    }

    /// Those of the wanted flags that were given, in the order of `wanted`.
    pub fn only(&self, wanted: &[Flag]) -> Self {
        let given = |&flag: &Flag| Some((flag.name, self.given(flag)?.to_owned()));
        Self(wanted.iter().filter_map(given).collect())
    }

    /// The text of each flag that was given, to be changed.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.0.iter_mut().map(|(_, text)| text)
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.given(flag).is_some()
    }

    /// The flag's text, if it was given.
    pub fn given(&self, flag: Flag) -> Option<&str> {
        let (_, text) = self.0.iter().find(|(name, _)| *name == flag.name)?;
        Some(text)
    }

    /// The value of a flag that may have none. An error begins with the flag.
    pub fn read<T, E: Display>(
        &self,
        flag: Flag,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        match self.given(flag).or(flag.default).map(parse) {
            None => Ok(None),
            Some(Ok(value)) => Ok(Some(value)),
            Some(Err(why)) => Err(format!("--{}: {why}", flag.name)),
        }
    }

    /// The value of a flag that has a default.
    pub fn value<T, E: Display>(
        &self,
        flag: Flag,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, String> {
        Ok(self.read(flag, parse)?.expect("the flag has a default"))
    }

    /// The one of these values that the flag names, in any letter case.
    pub fn choice<T: Display + Copy>(&self, flag: Flag, values: &[T]) -> Result<Option<T>, String> {
        self.read(flag, |text| {
            let is_named = |value: &&T| value.to_string().eq_ignore_ascii_case(text.trim());
            match values.iter().find(is_named) {
                Some(&value) => Ok(value),
                None => Err(format!("write {}, and not {}", list(values, "or"), quoted(text))),
            }
        })
    }

    pub fn refuse_both(&self, one: Flag, other: Flag) -> Result<(), String> {
        if self.has(one) && self.has(other) {
            return Err(format!("give only one of --{} and --{}", one.name, other.name));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEAT: Flag = Flag::new("seat", "SEAT", "");
    const SAMPLES: Flag = Flag::new("samples", "N", "").default("32");

    fn from_line(line: &str) -> Result<(Flags, Vec<String>), String> {
        Flags::from_words(&shell_words::split(line).unwrap(), &[SEAT, SAMPLES])
    }

    #[test]
    fn known_flags_are_taken_out_of_the_words() {
        let (flags, others) = from_line("move --samples=4 --cells 0 --seat first").unwrap();
        assert_eq!(flags.words(), ["--samples", "4", "--seat", "first"]);
        assert_eq!(others, ["move", "--cells", "0"]);
        assert_eq!(from_line("--seat").unwrap_err(), "--seat needs a value");
    }

    #[test]
    fn a_value_is_the_given_one_or_else_the_default() {
        let samples = |line| from_line(line).unwrap().0.value(SAMPLES, str::parse::<u32>);
        assert_eq!((samples(""), samples("--samples 4")), (Ok(32), Ok(4)));
        assert!(samples("--samples many").unwrap_err().starts_with("--samples: "));
    }
}
