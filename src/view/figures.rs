//! Rates as people read them.

use crate::core::agent::Sampling;
use crate::core::exact::Chance;
use crate::core::simulate::Interval;
use crate::text::grouped;

const MOST_DECIMALS: usize = 8;

/// A fraction longer than this says less than its rate does.
const LONGEST_FRACTION: usize = 21;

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

/// A rate that rests on a sample of an agent's moves, whose decimals would be noise.
fn rough_percent(rate: f64) -> String {
    if rate == 0.0 { percent(rate) } else { format!("about {}", percent_to(0, rate)) }
}

/// A computed rate, which is only rough if it rests on a sample.
pub(crate) fn percent_or_rough(decimals: usize, rate: f64, sampling: Option<Sampling>) -> String {
    if sampling.is_some() { rough_percent(rate) } else { percent_to(decimals, rate) }
}

pub(crate) fn percent(rate: f64) -> String {
    percent_to(3, rate)
}

/// An exact rate, or a dash where there is none.
pub(crate) fn percent_if_known(rate: Option<f64>) -> String {
    rate.map_or_else(|| "-".to_owned(), percent)
}

pub(crate) fn range(interval: Interval) -> String {
    format!("{} to {}", percent(interval.low), percent(interval.high))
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

pub(crate) fn short_fraction(chance: &Chance) -> Option<String> {
    chance.fraction().map(ToString::to_string).filter(|text| text.len() <= LONGEST_FRACTION)
}

/// `46.667% (7/15)`, or `about 47%` from a sample.
pub(crate) fn chance(chance: &Chance, sampling: Option<Sampling>) -> String {
    let rate = percent_or_rough(3, chance.rate(), sampling);
    match short_fraction(chance) {
        Some(fraction) if fraction.contains('/') => format!("{rate} ({fraction})"),
        _ => rate,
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
