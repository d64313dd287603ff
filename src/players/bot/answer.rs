//! Reads a bot's line.

use crate::text::whole_number;

/// An answer is cut off here, so that an endless line cannot fill the memory.
pub(super) const LONGEST_ANSWER: usize = 4096;

/// The line without the space round it, if it is text.
pub(super) fn text_of(line: &[u8]) -> Option<&str> {
    Some(str::from_utf8(line).ok()?.trim_start_matches('\u{feff}').trim())
}

/// Whether the line could be a move in some game: a whole number, perhaps after a letter.
pub(super) fn looks_like_a_move(line: &[u8]) -> bool {
    let Some(text) = text_of(line) else { return false };
    let number = text.strip_prefix(|letter: char| letter.is_ascii_alphabetic()).unwrap_or(text);
    whole_number(number).is_some()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn parse(line: &[u8]) -> Option<i64> {
        whole_number(text_of(line)?)
    }

    #[test]
    fn text_and_fractions_are_no_moves() {
        for line in ["", "\n", "five", "5 6", "5.5", "(1, 2)", "None", "1e1", ".0", "5.0.0"] {
            assert_eq!(parse(line.as_bytes()), None, "{line:?}");
        }
        assert_eq!(parse(b"5\xff\n"), None);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_whole_number_reads_back(
            number: i64,
            before in "\u{feff}?[ \t]{0,3}",
            after in "(\\.0{0,3})?[ \t]{0,3}\r?\n",
        ) {
            let line = format!("{before}{number}{after}");
            prop_assert_eq!(parse(line.as_bytes()), Some(number));
        }

        #[test]
        fn only_a_line_with_a_digit_is_a_move(line in prop::collection::vec(any::<u8>(), 0..6)) {
            prop_assert!(parse(&line).is_none() || line.iter().any(u8::is_ascii_digit));
        }
    }
}
