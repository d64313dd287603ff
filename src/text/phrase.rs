//! What is said to a person at play, in each language.

use super::join;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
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
