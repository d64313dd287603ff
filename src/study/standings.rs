//! How the players of a tournament rank.

use super::tournament::Tournament;
use crate::game::{Outcome, Seat, Value};
use crate::simulate::Interval;

/// A player's results in both seats, against all the others.
pub(crate) struct Standing {
    pub label: String,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// The best first. Games against itself are left out.
pub(crate) fn standings(tournament: &Tournament) -> Vec<Standing> {
    let mut standings = Vec::new();
    for (player, label) in tournament.labels.iter().enumerate() {
        let mut standing = Standing { label: label.clone(), wins: 0, draws: 0, losses: 0 };
        for opponent in (0..tournament.labels.len()).filter(|&opponent| opponent != player) {
            for seat in Seat::BOTH {
                let tally = tournament.seated(player, seat, opponent).tally;
                standing.wins += tally.count(Outcome::of(seat, Value::Win));
                standing.draws += tally.count(Outcome::Draw);
                standing.losses += tally.count(Outcome::of(seat, Value::Loss));
            }
        }
        standings.push(standing);
    }
    standings.sort_by(|a, b| b.score().unwrap_or(0.0).total_cmp(&a.score().unwrap_or(0.0)));
    standings
}

impl Standing {
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// A draw is half a win. There is no score without an opponent.
    pub fn score(&self) -> Option<f64> {
        (self.games() > 0).then(|| self.points() / self.games() as f64)
    }

    /// Wilson's 95% interval, with the variance of the wins, draws and losses in place of a
    /// coin's. It keeps a width even where every game ended alike.
    pub fn interval(&self) -> Option<Interval> {
        let score = self.score()?;
        let squares = [(self.wins, 1.0), (self.draws, 0.5), (self.losses, 0.0)]
            .map(|(games, points)| games as f64 * (points - score) * (points - score));
        Some(Interval::wilson(self.points(), self.games() as f64, squares.iter().sum()))
    }

    fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn width(wins: u64, draws: u64, losses: u64) -> f64 {
        let interval = Standing { label: String::new(), wins, draws, losses }.interval().unwrap();
        interval.high - interval.low
    }

    #[test]
    fn draws_narrow_the_interval_of_an_even_score() {
        // Standard deviations per game of 1/2 and 1/4.
        assert!((width(500_000, 0, 500_000) - 1.96e-3).abs() < 1e-6);
        assert!((width(125_000, 750_000, 125_000) - 0.98e-3).abs() < 1e-6);
    }

    #[test]
    fn games_that_all_end_alike_still_leave_doubt() {
        for (wins, draws, losses) in [(1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 1_000, 0)] {
            assert!(width(wins, draws, losses) > 0.0);
        }
    }
}
