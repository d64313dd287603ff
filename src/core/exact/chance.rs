//! A probability, as a float and as a fraction, and means of them in floats.

use std::fmt;

use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;

use crate::core::strategy::Natural;

/// An exact probability or mean, displayed in lowest terms: `737/1260`, `0` or `1`.
///
/// ```
/// use nimtris::{Board, Matchup, Outcome, Random, Starts, Tris, odds};
///
/// let odds = odds(&Matchup::<Tris>::new(&Random, &Random, &Starts::one(Board::EMPTY)))?;
/// let draw = odds.chance(Outcome::Draw).fraction().unwrap();
/// assert_eq!((draw.numerator().to_u64(), draw.denominator().to_u64()), (Some(8), Some(63)));
/// # Ok::<(), nimtris::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(RBig);

impl Fraction {
    /// The number above the line, in lowest terms.
    pub fn numerator(&self) -> Natural {
        Natural(self.0.numerator().unsigned_abs())
    }

    /// The number below the line, in lowest terms. It is at least 1.
    pub fn denominator(&self) -> Natural {
        Natural(self.0.denominator().clone())
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

/// A probability that was computed, not estimated.
#[derive(Clone, Debug, PartialEq)]
pub struct Chance {
    rate: f64,
    fraction: Option<Fraction>,
}

impl Chance {
    pub(super) fn exact(fraction: RBig) -> Self {
        let rate = without_underflow(fraction.to_f64().value(), fraction != RBig::ZERO);
        Self { rate, fraction: Some(Fraction(fraction)) }
    }

    pub(super) fn rounded(rate: f64) -> Self {
        Self { rate, fraction: None }
    }

    /// The probability in floating point. It is 0 only for what cannot happen.
    pub fn rate(&self) -> f64 {
        self.rate
    }

    /// The probability as a fraction, unless that took more than a fixed amount of work, as a
    /// large table of uneven weights can, or the game is a board with more than 12 free cells.
    pub fn fraction(&self) -> Option<&Fraction> {
        self.fraction.as_ref()
    }
}

/// Keeps a chance that is too small for a float from passing for an impossibility.
#[inline]
pub(super) fn without_underflow(rate: f64, is_possible: bool) -> f64 {
    if is_possible { rate.max(f64::MIN_POSITIVE) } else { rate }
}

/// The mean of at least one chance.
///
/// Here and in [`weighted_mean`], every term is added afresh and in order, and nothing is subtracted,
/// so tiny chances keep their digits and every machine gets the same bits.
#[inline]
pub(super) fn even_mean(chances: impl ExactSizeIterator<Item = f64>) -> f64 {
    let (count, mut sum) = (chances.len(), 0.0);
    for chance in chances {
        sum += chance;
    }
    without_underflow(sum / count as f64, sum > 0.0)
}

/// The mean of chances, each of which comes with its move's share of the weight.
pub(super) fn weighted_mean(chances_and_shares: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (mut sum, mut all_shares, mut is_possible) = (0.0, 0.0, false);
    for (chance, share) in chances_and_shares {
        sum += chance * share;
        all_shares += share;
        is_possible |= chance > 0.0;
    }
    // The shares may not add up to exactly 1, and a certainty must stay one.
    without_underflow(sum / all_shares, is_possible)
}
