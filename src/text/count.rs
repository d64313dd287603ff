//! Counts, as people write them.

use dashu_int::IBig;

use super::decimal::{AmbiguousMark, Decimal};
use crate::core::text::{grouped, quoted};

const MOST_GAMES: u64 = 10u64.pow(15);

/// Each with the power of ten that it stands for.
const SUFFIXES: [(char, i32); 4] = [('k', 3), ('m', 6), ('g', 9), ('t', 12)];

pub(crate) fn parse_games(text: &str) -> Result<u64, String> {
    parse_count(text, MOST_GAMES)
        .map_err(|fault| format!("{fault}; write a count such as 1000, 500k, 2.5M or 1e7"))
}

/// Reads `10000000`, `10M`, `2.5M`, `1e7`, `10^7`, `10_000_000`, `10,000,000` and `10.000.000`.
pub(crate) fn parse_count(text: &str, most: u64) -> Result<u64, String> {
    let shown = quoted(text);
    let mut lower = text.trim().to_lowercase();
    if let Some(power) = lower.strip_prefix("10^") {
        lower = format!("1e{power}");
    }
    let (digits, power) = split_suffix(&lower);

    let mut number = match Decimal::parse(digits, |_| AmbiguousMark::Thousands) {
        Ok(number) if !digits.ends_with('%') => number,
        _ => return Err(format!("{shown} is not a count")),
    };
    // A count is whole, so `1.500` is 1500. But `1.500k` is whole in both readings.
    if power > 0 && Decimal::parse(digits, |_| AmbiguousMark::Refuse).is_err() {
        return Err(format!("{shown} is ambiguous, as the mark may mean decimals or thousands"));
    }
    number.exponent += power;

    if number.digits <= IBig::ZERO {
        return Err(format!("{shown} is too small, as the least is 1"));
    }
    if number.exponent < 0 {
        return Err(format!("{shown} is not a whole number"));
    }
    match number.whole() {
        Some(count) if count.unsigned_abs() <= most => Ok(count.unsigned_abs()),
        _ => Err(format!("{shown} is past the limit of {}", grouped(most))),
    }
}

/// The text before a suffix such as `k`, and the suffix's power of ten, which is 0 for none.
fn split_suffix(text: &str) -> (&str, i32) {
    for (suffix, power) in SUFFIXES {
        if let Some(digits) = text.strip_suffix(suffix) {
            return (digits.trim_end(), power);
        }
    }
    (text, 0)
}

pub(crate) fn parse_up_to(most: u64, text: &str) -> Result<u64, String> {
    match parse_games(text) {
        Ok(number) if number <= most => Ok(number),
        _ => Err(format!(
            "write a whole number from 1 to {}, and not {}",
            grouped(most),
            quoted(text)
        )),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn every_usual_spelling_is_read() {
        for text in ["10000000", "10M", "10m", "1e7", "10^7", "10_000_000", "10.000.000", "0.01G"] {
            assert_eq!(parse_games(text), Ok(10_000_000), "{text}");
        }
        for text in ["2.5k", "2,5k", "2.500", "2,500", "2.5e3", " 2 500 "] {
            assert_eq!(parse_games(text), Ok(2_500), "{text}");
        }
    }

    #[test]
    fn each_refusal_gives_its_reason() {
        for (text, reason) in [
            ("0", "too small"),
            ("-5", "too small"),
            ("1.5", "not a whole number"),
            ("1.0005k", "not a whole number"),
            ("1.500k", "ambiguous"),
            ("1000000000000001", "past the limit"),
            ("1e300", "past the limit"),
            ("ten", "not a count"),
            ("100%", "not a count"),
            ("1,00,0", "not a count"),
            ("", "not a count"),
        ] {
            assert!(parse_games(text).unwrap_err().contains(reason), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_count_reads_back_however_it_is_grouped(games in 1..=MOST_GAMES, mark in "[,._]?") {
            prop_assert_eq!(parse_games(&grouped(games).replace(',', &mark)), Ok(games));
        }

        #[test]
        fn any_text_gives_a_count_within_the_limits_or_is_quoted(text in "[-+0-9.,_ekM^%é ]{0,12}") {
            match parse_games(&text) {
                Ok(games) => prop_assert!((1..=MOST_GAMES).contains(&games)),
                Err(message) => prop_assert!(message.starts_with(&quoted(&text))),
            }
        }
    }
}
