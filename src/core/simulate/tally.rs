//! Counts of outcomes, and what they say about the true rates.

use std::ops::Add;

use crate::core::game::Outcome;

/// The point of the normal distribution with 2.5% beyond it.
const Z_95: f64 = 1.959_963_984_540_054;

/// How many games ended in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; 3]);

/// A range of rates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    /// The 95% interval of a mean, where each game gives 0 to 1 `points`, and `squares` is the sum
    /// of their squared distances from the mean.
    pub(crate) fn wilson(points: f64, games: f64, squares: f64) -> Self {
        let z2 = Z_95 * Z_95;
        let centre = points + z2 / 2.0;
        let margin = Z_95 * (squares + z2 / 4.0).sqrt();
        let end = |points: f64| (points / (games + z2)).clamp(0.0, 1.0);
        Self {
            low: if points == 0.0 { 0.0 } else { end(centre - margin) },
            high: if points == games { 1.0 } else { end(centre + margin) },
        }
    }

    /// Whether the rate is in the interval, ends included.
    pub fn contains(self, rate: f64) -> bool {
        (self.low..=self.high).contains(&rate)
    }
}

impl Tally {
    pub(crate) fn of(outcome: Outcome, games: u64) -> Self {
        let mut tally = Self::default();
        tally.0[outcome as usize] = games;
        tally
    }

    #[inline]
    pub(super) fn add_game(&mut self, outcome: Outcome) {
        self.0[outcome as usize] += 1;
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.0.iter().sum()
    }

    /// How many games had this outcome.
    pub fn count(&self, outcome: Outcome) -> u64 {
        self.0[outcome as usize]
    }

    /// The share of games with this outcome, or 0 if none was played.
    pub fn rate(&self, outcome: Outcome) -> f64 {
        self.count(outcome) as f64 / self.games().max(1) as f64
    }

    /// The 95% Wilson interval of the outcome's true rate. It stays honest for an outcome that is
    /// rare or was never seen.
    pub fn interval(&self, outcome: Outcome) -> Interval {
        let (hits, games) = (self.count(outcome) as f64, self.games() as f64);
        Interval::wilson(hits, games, self.rate(outcome) * (games - hits))
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|outcome| self.0[outcome] + other.0[outcome]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals_solve_the_score_equation() {
        for (hits, games) in [(0, 1), (1, 1), (81, 263), (1, 1_000_000_000)] {
            let tally =
                Tally::of(Outcome::Draw, hits) + Tally::of(Outcome::FirstWins, games - hits);
            let Interval { low, high } = tally.interval(Outcome::Draw);
            assert!(low < high);
            for end in [low, high] {
                let distance = (tally.rate(Outcome::Draw) - end).abs();
                let allowed = Z_95 * (end * (1.0 - end) / games as f64).sqrt();
                assert!((distance - allowed).abs() <= 1e-9 * allowed, "{hits} of {games}");
            }
        }
    }
}
