//! Small helpers for text: making users' words safe to show, and writing lists and counts.

use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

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

/// [`safe`], for a text whose line breaks are meant.
pub(crate) fn safe_lines(text: &str) -> String {
    join(text.lines().map(safe), "\n")
}

/// The start of `text`, with an ellipsis if there is more than `most` characters.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    text.chars().take(most - 1).chain(['…']).collect()
}

/// The two ends of a label that is wider than `most` columns, since labels that are alike often
/// differ only at the end.
pub(crate) fn squeezed(text: &str, most: usize) -> String {
    fn within(columns: usize, chars: impl Iterator<Item = char>) -> Vec<char> {
        let mut used = 0;
        let fits = |c: &char| {
            used += c.width().unwrap_or(0);
            used <= columns
        };
        chars.take_while(fits).collect()
    }
    if text.width() <= most {
        return text.to_owned();
    }
    let (head, tail) = (within(most / 2, text.chars()), within((most - 1) / 2, text.chars().rev()));
    head.into_iter().chain(['…']).chain(tail.into_iter().rev()).collect()
}

/// A user's value as an error message shows it: short, safe and in quotes.
pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", safe(&clipped(text, QUOTED_CHARS)))
}

pub(crate) fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// `15, 31 or 63`, with `last` as the word before the final item.
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", join(rest, ", ")),
        _ => join(items, ""),
    }
}

/// `1,234,567`.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    join(groups.map(String::from_utf8_lossy), ",")
}

/// `1 game`, `2,000 games`, for nouns whose plural ends in a plain `s`.
pub(crate) fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_and_direction_marks_are_spelled_out() {
        assert_eq!(safe("a\x1b[2J\n\u{202e}è"), r"a\u{1b}[2J\n\u{202e}è");
    }

    #[test]
    fn lists_and_counts_read_as_english() {
        assert_eq!(list([15], "or"), "15");
        assert_eq!(list([15, 31, 63], "or"), "15, 31 or 63");
        assert_eq!(counted(1u8, "game"), "1 game");
        assert_eq!(counted(1_234_567u32, "game"), "1,234,567 games");
        assert_eq!(clipped("abcdef", 4), "abc…");
        assert_eq!(clipped("abcd", 4), "abcd");
        assert_eq!(squeezed("student-number-12", 9), "stud…r-12");
    }
}
