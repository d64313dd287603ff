//! Lists and counts, as a sentence has them.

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
