//! One cell of a table, and the padding and quotes that may surround its text.

use std::borrow::Cow;

use super::entries::Convention;
use super::games::TableCell;
use crate::text::decimal::Decimal;
use crate::text::quoted;

#[derive(Clone)]
pub(super) struct Cell<'a> {
    /// What stood between the delimiters, or between the quotes of a quoted cell.
    pub raw: Cow<'a, str>,
    pub is_quoted: bool,
}

impl Cell<'_> {
    pub fn text(&self) -> &str {
        trimmed(&self.raw)
    }
}

/// As [`trimmed`], but keeps the spaces of a board that has them for empty cells.
pub(super) fn with_spaces(text: &str) -> &str {
    for board in [text, text.trim().trim_matches('`')] {
        if board.bytes().all(|mark| b"XOxo ".contains(&mark)) {
            return board;
        }
    }
    trimmed(text)
}

/// Drops padding, quotes, a spreadsheet's `="…"`, and Markdown's backticks and `**bold**`.
pub(super) fn trimmed(text: &str) -> &str {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'-';
    if text.bytes().next().is_some_and(is_plain) && text.bytes().next_back().is_some_and(is_plain) {
        return text;
    }
    let text = text.strip_prefix("=\"").unwrap_or(text).trim_matches(is_padding);
    if text.len() > 4 && text.starts_with("**") && text.ends_with("**") {
        return text[2..text.len() - 2].trim_matches(is_padding);
    }
    text
}

fn is_padding(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '\u{feff}' | '\u{200b}')
}

/// A cell, with its column's name for messages.
pub(super) struct NamedCell<'a> {
    pub raw: &'a str,
    pub name: &'a str,
    pub convention: Convention,
}

impl TableCell for NamedCell<'_> {
    fn text(&self) -> &str {
        trimmed(self.raw)
    }

    fn text_with_spaces(&self) -> &str {
        with_spaces(self.raw)
    }

    fn whole(&self) -> Result<i64, String> {
        let (name, text) = (self.name, self.text());
        if let Ok(small) = text.parse::<i32>() {
            return Ok(small.into());
        }
        if text.is_empty() {
            return Err(format!("the {name} is empty; fill it in, or remove the row"));
        }
        if Decimal::is_number(text) {
            let number = self.convention.parse(text).map_err(|why| format!("the {name} {why}"))?;
            if let Some(whole) = number.whole() {
                return Ok(whole);
            }
        }
        Err(format!("the {name} {} is not a whole number of up to 18 digits", quoted(text)))
    }
}
