//! How the players of a tournament rank.

use super::matchups::Tournament;
use crate::core::agent::Sampling;
use crate::core::game::{Outcome, Seat, Value};
use crate::core::simulate::Interval;
use crate::study::experiment::WinRates;

/// Scores that are this close are equal: sums of floats differ in their last digits.
const ROUNDING_ERROR: f64 = 1e-12;

/// A player's results in both seats, against all the others.
#[derive(Default)]
pub(crate) struct Standing {
    pub label: String,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// The score that the odds of its matchups give, if all of them are known.
    pub computed_score: Option<f64>,
    /// How the agents were sampled, if it or an opponent is the table of one.
    pub sampling: Option<Sampling>,
    /// One more than the number of better players, so equals share a rank: 1, 1, 1, 4.
    pub rank: u64,
}

/// In the order of the played score, the best first. Games against itself are left out.
pub(crate) fn standings(tournament: &Tournament) -> Vec<Standing> {
    let mut standings = Vec::new();
    for player in 0..tournament.labels.len() {
        standings.push(Standing::of(tournament, player));
    }
    standings.sort_by(|a, b| b.score().unwrap_or(0.0).total_cmp(&a.score().unwrap_or(0.0)));

    let scores = scores_for_ranking(&standings);
    for (standing, score) in standings.iter_mut().zip(&scores) {
        let better = scores.iter().filter(|&&other| other > score + ROUNDING_ERROR);
        standing.rank = 1 + better.count() as u64;
    }
    standings
}

/// The computed scores, which are free of luck, if all have one. Otherwise the played scores.
fn scores_for_ranking(standings: &[Standing]) -> Vec<f64> {
    let computed: Option<Vec<f64>> = standings.iter().map(|row| row.computed_score).collect();
    match computed {
        Some(scores) => scores,
        None => standings.iter().map(|row| row.score().unwrap_or(0.0)).collect(),
    }
}

/// The mean of the points that a player can expect in these matchups, with its seat in each.
fn computed_score(matchups: &[(Seat, &WinRates)]) -> Option<f64> {
    if matchups.is_empty() {
        return None;
    }
    let mut points = Vec::new();
    for &(seat, row) in matchups {
        let win = row.computed(Outcome::of(seat, Value::Win))?;
        points.push(win + row.computed(Outcome::Draw)? / 2.0);
    }
    // Copies of a strategy meet their opponents in different orders, yet should get the same sum.
    points.sort_by(f64::total_cmp);
    Some(points.iter().sum::<f64>() / points.len() as f64)
}

impl Standing {
    /// The standing of the player with this index, as yet without a rank.
    fn of(tournament: &Tournament, player: usize) -> Self {
        let mut matchups = Vec::new();
        for opponent in (0..tournament.labels.len()).filter(|&opponent| opponent != player) {
            for seat in Seat::BOTH {
                matchups.push((seat, tournament.seated(player, seat, opponent)));
            }
        }
        let mut standing = Self {
            label: tournament.labels[player].clone(),
            computed_score: computed_score(&matchups),
            sampling: tournament.sampling(),
            ..Self::default()
        };
        for (seat, row) in matchups {
            standing.wins += row.tally.count(Outcome::of(seat, Value::Win));
            standing.draws += row.tally.count(Outcome::Draw);
            standing.losses += row.tally.count(Outcome::of(seat, Value::Loss));
        }
        standing
    }

    /// The true score. A sample gives none, since an agent may differ from its table.
    pub fn exact_score(&self) -> Option<f64> {
        if self.sampling.is_some() { None } else { self.computed_score }
    }

    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// A draw is half a win. There is no score without an opponent.
    pub fn score(&self) -> Option<f64> {
        if self.games() == 0 { None } else { Some(self.points() / self.games() as f64) }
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
        let interval = Standing { wins, draws, losses, ..Standing::default() }.interval().unwrap();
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
