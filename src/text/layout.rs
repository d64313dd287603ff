//! Fits text to the screen.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{join, safe};

/// [`safe`], for a text whose line breaks are meant.
pub(crate) fn safe_lines(text: &str) -> String {
    join(text.lines().map(safe), "\n")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_label_keeps_both_ends() {
        assert_eq!(squeezed("student-number-12", 9), "stud…r-12");
    }
}
