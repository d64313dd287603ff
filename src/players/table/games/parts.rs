//! Takes apart a position or a move that Python or NumPy has printed.

use std::fmt;

use crate::text::whole_number;

/// No position is longer. Leaving such a text whole keeps the time linear, whatever its quotes.
const LONGEST_TEXT: usize = 2_000;

/// The items of a tuple, a list or a grid, at any depth and without their quotes:
/// `array([['X', ' '], [np.int64(1), None]], dtype=object)` has `X`, a space, `1` and `None`.
pub(crate) fn parts_of(text: &str) -> Vec<&str> {
    if text.len() > LONGEST_TEXT {
        return vec![text];
    }
    let mut parts = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while let Some(first) = rest.chars().next() {
        let length;
        if let Some(closing) = closing_mark(first)
            && let Some(inside) = rest[1..].find(closing)
        {
            parts.push(&rest[1..=inside]);
            length = inside + 2;
        } else {
            length = rest.find(is_separator).unwrap_or(rest.len());
            let is_function = first.is_alphabetic() && rest[length..].starts_with('(');
            if !is_function && !rest[..length].contains('=') {
                parts.push(&rest[..length]);
            }
        }
        rest = rest[length..].trim_start_matches(is_separator);
    }
    parts
}

/// The parts, if all are whole numbers.
pub(crate) fn whole_parts(text: &str) -> Option<Vec<i64>> {
    parts_of(text).into_iter().map(whole_number).collect()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':' | '|' | '/' | '(' | ')' | '[' | ']')
}

/// Python prints a member of an enum as `<Mark.X: 1>`.
fn closing_mark(opening: char) -> Option<char> {
    match opening {
        '\'' | '"' => Some(opening),
        '<' => Some('>'),
        _ => None,
    }
}

/// What stands in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// Any sign that can only mean an empty cell.
    Blank,
    /// In upper case.
    Letter(char),
    Number(i32),
}

impl Symbol {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        if let Some(number) = whole_number(text) {
            return Some(Self::Number(number.try_into().ok()?));
        }
        let mut characters = text.chars();
        match (characters.next(), characters.next()) {
            (None, _) => return Some(Self::Blank),
            (Some(only), None) => return Self::of_character(only),
            _ => {}
        }
        // NumPy's `savetxt` writes 1 as `1.000e+00`.
        if let Some(number) = text.strip_suffix("e+00") {
            return Some(Self::Number(whole_number(number)?.try_into().ok()?));
        }
        let name = text.split(':').next()?.rsplit('.').next()?;
        let blanks = ["none", "null", "nan", "empty", "blank"];
        if blanks.iter().any(|blank| name.eq_ignore_ascii_case(blank)) {
            return Some(Self::Blank);
        }
        match *name.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Self::of_character(letter.into()),
            _ => None,
        }
    }

    pub fn of_character(character: char) -> Option<Self> {
        match character {
            '0'..='9' => Some(Self::Number(character as i32 - '0' as i32)),
            'a'..='z' | 'A'..='Z' => Some(Self::Letter(character.to_ascii_uppercase())),
            ' ' | '\u{a0}' | '.' | '-' | '_' | '*' | '#' | '?' | '~' | '·' => Some(Self::Blank),
            _ => None,
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("a blank"),
            Self::Letter(letter) => letter.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}
