//! Scores and ranks.
//!
//! The verdict chooses a band of scores, and the best-move rate a place within it.

use crate::core::exact::Verdict;

pub(super) const SOUND: u32 = 100;

/// For a player that is legal, and can be beaten.
pub(super) const BEATABLE: Band = Band { lowest: 40, highest: 80 };
/// For one that moves illegally, crashes or hangs.
pub(super) const BROKEN: Band = Band { lowest: 0, highest: 30 };

/// How many standard errors luck may move a score, and the most points that this may come to.
const LUCKY_ERRORS: f64 = 2.5;
const MOST_LUCK: f64 = 1.5;

pub(super) struct Band {
    pub lowest: u32,
    pub highest: u32,
}

/// A score, and the range in which it could lie with other luck.
#[derive(Clone, Copy)]
pub(super) struct ScoreRange {
    score: u32,
    low: f64,
    high: f64,
}

impl Band {
    fn of(verdict: Verdict) -> Option<Self> {
        match verdict {
            Verdict::Failed | Verdict::Illegal => Some(BROKEN),
            Verdict::Mixed | Verdict::Beatable => Some(BEATABLE),
            _ => None,
        }
    }

    fn points(&self, rate: f64) -> f64 {
        f64::from(self.lowest) + rate * self.width()
    }

    fn width(&self) -> f64 {
        f64::from(self.highest - self.lowest)
    }
}

/// The score of a program that was read, and tried enough.
pub(super) fn score_of(verdict: Verdict, rate: Option<Rate>) -> u32 {
    match Band::of(verdict) {
        Some(band) => band.points(rate.map_or(0.0, |rate| rate.rate)).round() as u32,
        None => SOUND,
    }
}

impl ScoreRange {
    pub fn new(score: u32, verdict: Verdict, rate: Option<Rate>) -> Self {
        let (mut points, mut luck) = (f64::from(score), 0.0);
        if let (Some(band), Some(rate)) = (Band::of(verdict), rate) {
            points = band.points(rate.rate);
            luck = MOST_LUCK.min(LUCKY_ERRORS * rate.standard_error * band.width());
        }
        Self { score, low: points - luck, high: points + luck }
    }

    fn is_level_with(&self, other: &Self) -> bool {
        self.score == other.score || self.low <= other.high && other.low <= self.high
    }
}

/// For scores in descending order: 1, 1, 3. A new rank begins only where nobody above is level
/// with anybody below.
pub(super) fn ranks(scores: &[ScoreRange]) -> Vec<u64> {
    let mut ranks = Vec::new();
    let (mut rank, mut last_level) = (1, 0);
    for (place, score) in scores.iter().enumerate() {
        if place > last_level {
            rank = place as u64 + 1;
        }
        ranks.push(rank);
        let last = scores.iter().rposition(|other| score.is_level_with(other));
        last_level = last_level.max(last.unwrap_or(place));
    }
    ranks
}

/// A best-move rate.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub rate: f64,
    /// It is 0 if the player draws no random numbers.
    pub standard_error: f64,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exactly(rate: f64) -> Option<Rate> {
        Some(Rate { rate, standard_error: 0.0 })
    }

    fn ranks_of_beatable(rates: &[(f64, f64)]) -> Vec<u64> {
        let range = |&(rate, standard_error): &(f64, f64)| {
            let rate = Some(Rate { rate, standard_error });
            let score = score_of(Verdict::Beatable, rate);
            ScoreRange::new(score, Verdict::Beatable, rate)
        };
        ranks(&rates.iter().map(range).collect::<Vec<_>>())
    }

    #[test]
    fn the_best_of_a_band_is_below_the_worst_of_the_next() {
        let scores = [
            score_of(Verdict::Illegal, exactly(1.0)),
            score_of(Verdict::Beatable, exactly(0.0)),
            score_of(Verdict::Beatable, exactly(1.0)),
            score_of(Verdict::NoLossFound, exactly(0.7)),
        ];
        assert_eq!(scores, [30, 40, 80, 100]);
    }

    #[test]
    fn scores_that_differ_only_by_luck_share_a_rank() {
        // They round to 61 and 60.
        assert_eq!(ranks_of_beatable(&[(0.515, 0.009), (0.505, 0.009), (0.1, 0.005)]), [1, 1, 3]);
        assert_eq!(ranks_of_beatable(&[(0.515, 0.0), (0.505, 0.0), (0.5, 0.0)]), [1, 2, 2]);
    }
}
