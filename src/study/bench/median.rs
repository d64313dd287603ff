//! The median of some measurements, with an interval that assumes nothing about their spread.

use crate::core::simulate::Interval;

#[derive(Clone, Copy)]
pub(crate) struct Median {
    pub value: f64,
    /// It holds the true median with a chance of 95% or more. That takes six measurements.
    pub interval: Option<Interval>,
}

impl Median {
    /// There must be at least one measurement.
    pub(super) fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let count = values.len();
        let value = (values[(count - 1) / 2] + values[count / 2]) / 2.0;
        let rank = rank_of_the_ends(count);
        if rank == 0 {
            return Self { value, interval: None };
        }
        let interval = Interval { low: values[rank - 1], high: values[count - rank] };
        Self { value, interval: Some(interval) }
    }
}

/// Each measurement falls below the true median as a coin falls heads. So this is the largest
/// number such that fewer heads than it have a chance of at most 2.5%.
fn rank_of_the_ends(count: usize) -> usize {
    let mut heads = 0;
    let mut chance_of_exactly = 0.5f64.powi(count as i32);
    let mut chance_of_at_most = chance_of_exactly;
    while chance_of_at_most <= 0.025 {
        chance_of_exactly *= (count - heads) as f64 / (heads + 1) as f64;
        chance_of_at_most += chance_of_exactly;
        heads += 1;
    }
    heads
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_has_the_ranks_of_the_sign_test() {
        assert_eq!([1, 5, 6, 9, 15, 21].map(rank_of_the_ends), [0, 0, 1, 2, 4, 6]);
        let median = Median::of((1..=21).rev().map(f64::from).collect());
        let interval = median.interval.unwrap();
        assert_eq!((interval.low, median.value, interval.high), (6.0, 11.0, 16.0));
    }
}
