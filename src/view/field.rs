//! One typed cell of a result.

use crate::core::exact::Chance;
use crate::kits::Spelling;

#[derive(Clone)]
pub(crate) enum Field {
    Empty,
    Text(String),
    /// The digits of a whole number of any size.
    Whole(String),
    Rate(f64),
    Flag(bool),
}

impl Field {
    /// Empty text is an empty field, as CSV could not tell them apart.
    pub fn text(value: impl ToString) -> Self {
        let text = value.to_string();
        if text.is_empty() { Self::Empty } else { Self::Text(text) }
    }

    pub fn fraction(chance: &Chance) -> Self {
        chance.fraction().map(Self::text).into()
    }
}

impl From<&'static str> for Field {
    fn from(text: &'static str) -> Self {
        Self::text(text)
    }
}

impl From<u64> for Field {
    fn from(count: u64) -> Self {
        Self::Whole(count.to_string())
    }
}

impl From<u32> for Field {
    fn from(count: u32) -> Self {
        Self::Whole(count.to_string())
    }
}

impl From<Spelling> for Field {
    fn from(spelling: Spelling) -> Self {
        match spelling {
            Spelling::Number(number) => Self::Whole(number.to_string()),
            Spelling::Text(text) => Self::text(text),
        }
    }
}

impl From<f64> for Field {
    fn from(rate: f64) -> Self {
        Self::Rate(rate)
    }
}

impl From<bool> for Field {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl<T: Into<Field>> From<Option<T>> for Field {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
