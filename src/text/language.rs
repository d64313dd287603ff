//! Lists and counts as a sentence has them, and a sentence with its translation.

use std::fmt::Display;

use super::{grouped, join};

/// `15, 31 or 63`, with `last` as the word before the final item.
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", join(rest, ", ")),
        _ => join(items, ""),
    }
}

/// `1 game`, `2,000 games`, for nouns whose plural ends in a plain `s`.
pub(crate) fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Language {
    #[strum(to_string = "en")]
    English,
    #[strum(to_string = "it")]
    Italian,
}

/// A text with its translation. One cannot be made without the other.
#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    english: String,
    italian: String,
}

impl Phrase {
    pub fn new(english: impl Into<String>, italian: impl Into<String>) -> Self {
        Self { english: english.into(), italian: italian.into() }
    }

    /// A text that needs no translation, such as a picture.
    pub fn same(text: String) -> Self {
        Self::new(text.clone(), text)
    }

    /// This phrase, and then the next, with `between` between them.
    pub fn then(self, between: &str, next: Self) -> Self {
        Self::new(self.english + between + &next.english, self.italian + between + &next.italian)
    }
}

impl Language {
    /// As HTML names it.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Italian => "it",
        }
    }

    pub fn say(self, phrase: &Phrase) -> String {
        match self {
            Self::English => phrase.english.clone(),
            Self::Italian => phrase.italian.clone(),
        }
    }

    pub fn sentences(self, phrases: &[Phrase]) -> String {
        join(phrases.iter().map(|phrase| self.say(phrase)), " ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_counts_read_as_english() {
        assert_eq!(list([15], "or"), "15");
        assert_eq!(list([15, 31, 63], "or"), "15, 31 or 63");
        assert_eq!(counted(1u8, "game"), "1 game");
        assert_eq!(counted(1_234_567u32, "game"), "1,234,567 games");
    }
}
