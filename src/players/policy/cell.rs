//! One cell of a table, and the padding and quotes that may surround its text.

use std::borrow::Cow;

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

    /// As [`text`](Self::text), but keeps the spaces of a board that has them for empty cells.
    pub fn text_with_spaces(&self) -> &str {
        for board in [&*self.raw, self.raw.trim().trim_matches('`')] {
            if board.chars().all(|mark| "XOxo ".contains(mark)) {
                return board;
            }
        }
        self.text()
    }
}

/// Drops padding, quotes, a spreadsheet's `="…"`, and Markdown's backticks and `**bold**`.
pub(super) fn trimmed(text: &str) -> &str {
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
