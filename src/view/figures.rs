//! Rates as people read them.

use dashu_int::UBig;

use crate::core::agent::Sampling;
use crate::core::exact::Chance;
use crate::core::simulate::Interval;
use crate::core::text::join;
use crate::text::{percent, percent_to};

/// A fraction longer than this says less than its rate does.
const LONGEST_FRACTION: usize = 21;

/// A rate that rests on a sample of an agent's moves, whose decimals would be noise.
fn rough_percent(rate: f64) -> String {
    if rate == 0.0 { percent(rate) } else { format!("about {}", percent_to(0, rate)) }
}

/// A computed rate, which is only rough if it rests on a sample.
pub(crate) fn percent_or_rough(decimals: usize, rate: f64, sampling: Option<Sampling>) -> String {
    if sampling.is_some() { rough_percent(rate) } else { percent_to(decimals, rate) }
}

/// An exact rate, or a dash where there is none.
pub(crate) fn percent_if_known(rate: Option<f64>) -> String {
    rate.map_or_else(|| "-".to_owned(), percent)
}

pub(crate) fn range(interval: Interval) -> String {
    format!("{} to {}", percent(interval.low), percent(interval.high))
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

/// Points for each game, which may be very few.
pub(crate) fn points(points: f64) -> String {
    if points > 0.0 && points < 0.000_05 { format!("{points:.1e}") } else { format!("{points:.4}") }
}

/// A whole number of any size. One that is too long for a table is rounded: `1.004e29`.
pub(crate) fn large(number: &UBig, most_digits: usize) -> String {
    let digits = number.to_string();
    if digits.len() > most_digits {
        let leading: f64 = digits[..6].parse().expect("they are digits");
        return format!("{:.3}e{}", leading / 1e5, digits.len() - 1);
    }
    join(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy), ",")
}
