//! Chances as people read them.

use crate::core::text::grouped;

const MOST_DECIMALS: usize = 8;

/// A percentage, with more decimals where it would otherwise pass for 0% or 100%.
pub(crate) fn percent_to(decimals: usize, rate: f64) -> String {
    let gap = 100.0 * rate.min(1.0 - rate);
    if gap <= 0.0 {
        return format!("{}%", 100.0 * rate);
    }
    let shows_gap = |decimals: usize| gap * 10u64.pow(decimals as u32) as f64 >= 1.0;
    if shows_gap(decimals) {
        return format!("{:.decimals$}%", 100.0 * rate);
    }
    if let Some(enough) = (decimals..=MOST_DECIMALS).find(|&more| shows_gap(more)) {
        return format!("{:.*}%", enough + 1, 100.0 * rate);
    }
    if rate < 0.5 { format!("{:.1e}%", 100.0 * rate) } else { ">99.99999999%".to_owned() }
}

pub(crate) fn percent(rate: f64) -> String {
    percent_to(3, rate)
}

/// `1 in 2,775` for a small chance, and a percentage for any other.
pub(crate) fn rarity(rate: f64) -> String {
    let games = 1.0 / rate;
    if games < 100.0 || games.is_infinite() {
        percent(rate)
    } else if games < 1e12 {
        format!("1 in {}", grouped(games.round() as u64))
    } else {
        format!("1 in {games:.1e}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_never_and_always_are_shown_as_0_and_100_percent() {
        for (rate, shown) in [
            (0.0, "0%"),
            (1.0, "100%"),
            (0.5, "50.000%"),
            (8.66e-8, "0.0000087%"),
            (1.0 - 8.66e-8, "99.9999913%"),
            (3e-20, "3.0e-18%"),
            (1.0 - 1e-14, ">99.99999999%"),
        ] {
            assert_eq!(percent(rate), shown);
        }
    }

    #[test]
    fn small_chances_are_shown_as_one_in_so_many() {
        assert_eq!(rarity(3.6041e-4), "1 in 2,775");
        assert_eq!(rarity(0.25), "25.000%");
        assert_eq!(rarity(0.0), "0%");
    }
}
