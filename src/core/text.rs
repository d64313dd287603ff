//! Makes users' words safe to show, and joins words and digits for a message.

use std::fmt::Display;

/// How much of a user's value an error message quotes.
const QUOTED_CHARS: usize = 60;

/// Spells out every character that could steer a terminal, reorder a line or break an XML file.
pub(crate) fn safe(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let steers = c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(c, '\u{fffe}' | '\u{ffff}');
        if steers {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The start of `text`, with an ellipsis if there is more than `most` characters.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    text.chars().take(most - 1).chain(['…']).collect()
}

/// A user's value as an error message shows it: short, safe and in quotes.
pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", safe(&clipped(text, QUOTED_CHARS)))
}

pub(crate) fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// `1,234,567`.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    join(groups.map(String::from_utf8_lossy), ",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_and_direction_marks_are_spelled_out() {
        assert_eq!(safe("a\x1b[2J\n\u{202e}è"), r"a\u{1b}[2J\n\u{202e}è");
    }

    #[test]
    fn only_a_longer_text_is_clipped() {
        assert_eq!(clipped("abcdef", 4), "abc…");
        assert_eq!(clipped("abcd", 4), "abcd");
    }
}
