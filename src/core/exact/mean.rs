//! Means of chances, in floats. Every term is added afresh and in order, and nothing is
//! subtracted, so tiny chances keep their digits and every machine gets the same bits.

use super::chance::without_underflow;

/// The mean of at least one chance.
#[inline]
pub(super) fn even_mean(chances: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = chances.len();
    let sum: f64 = chances.sum();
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
