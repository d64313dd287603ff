//! Reads a move from a bot's line.

use crate::game::Move;

/// An answer is cut off here, so that an endless line cannot fill the memory.
pub(super) const LONGEST_ANSWER: usize = 4096;

/// A whole number, with any space round it. `5.0` counts, since Python's `/` gives that.
pub(super) fn parse(line: &[u8]) -> Option<Move> {
    let text = str::from_utf8(line).ok()?.trim_start_matches('\u{feff}').trim();
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    if decimals.bytes().any(|digit| digit != b'0') {
        return None;
    }
    whole.parse().ok().map(Move::offered)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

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
            prop_assert_eq!(parse(line.as_bytes()), Some(Move::offered(number)));
        }

        #[test]
        fn only_a_line_with_a_digit_is_a_move(line in prop::collection::vec(any::<u8>(), 0..6)) {
            prop_assert!(parse(&line).is_none() || line.iter().any(u8::is_ascii_digit));
        }
    }
}
