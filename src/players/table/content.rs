//! Tells numbers from text in a column that is not read, where a number may have any spelling.

use super::number::{is_infinity, split_fraction};
use crate::text::decimal::Decimal;

const MISSING: [&str; 8] = ["nan", "na", "n/a", "#n/a", "<na>", "none", "null", "-"];
const BOOLEANS: [&str; 6] = ["true", "false", "yes", "no", "vero", "falso"];
const UNITS: [&str; 9] = ["%", "‰", "pct", "percent", "per cent", "pts", "points", "x", "f"];
const RATIO_WORDS: [&str; 4] = [" out of ", " of ", " in ", " su "];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Empty,
    /// A program's word for no value, such as `NaN`.
    Missing,
    /// `0.9`, `90%`.
    Decimal,
    /// `9/10`, `tensor(0.9)`, `[0.9]`, `-inf`, `True`, `90 pct`.
    NumberLike,
    Text,
}

impl Content {
    pub fn of(text: &str) -> Self {
        let text = text.to_lowercase();
        if text.is_empty() {
            Self::Empty
        } else if MISSING.contains(&text.as_str()) {
            Self::Missing
        } else if Decimal::is_number(&text) {
            Self::Decimal
        } else if is_quantity(unwrapped(&text)) {
            Self::NumberLike
        } else {
            Self::Text
        }
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Decimal | Self::NumberLike)
    }
}

/// The `0.9` in `tensor([0.9], device='cpu')`, `[0.9]` or `p=0.9`.
fn unwrapped(text: &str) -> &str {
    let is_wrapping = |c: char| "()[]{}' ".contains(c);
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '.' || c == '_')
    };
    if let Some((function, arguments)) = text.split_once('(')
        && is_name(function)
    {
        // `Fraction(9, 10)` is judged by its first argument too.
        let first_argument = arguments.split(',').next().unwrap_or(arguments);
        return first_argument.trim_matches(is_wrapping);
    }
    if let Some((name, value)) = text.split_once('=')
        && is_name(name.trim())
    {
        return value.trim();
    }
    // Brackets with a comma inside hold a list, such as a cell's row and column.
    if text.contains(',') { text } else { text.trim_matches(is_wrapping) }
}

fn is_quantity(text: &str) -> bool {
    let text = text.trim_start_matches(['~', '≈', '<', '>', '≤', '≥', '+', '-', '−', ' ']);
    if BOOLEANS.contains(&text) || is_infinity(text) || split_fraction(text).is_some() {
        return true;
    }
    for word in RATIO_WORDS {
        if let Some((part, whole)) = text.split_once(word) {
            return Decimal::is_number(part) && Decimal::is_number(whole);
        }
    }
    for unit in UNITS {
        if text.strip_suffix(unit).is_some_and(Decimal::is_number) {
            return true;
        }
    }
    // `is_numeric` is also true of `½`.
    Decimal::is_number(text) || !text.is_empty() && text.chars().all(char::is_numeric)
}
