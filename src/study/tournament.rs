//! Every ordered pair of some players, and how they rank.

use super::{Contest, WinRates};
use crate::dice::matchup_seed;
use crate::game::{Outcome, Seat, Value};
use crate::kits::Opening;
use crate::players::{Monitor, Pair, Player, PlayerError, Roster, Work};
use crate::simulate::{Interval, Run};

pub(crate) struct Tournament {
    pub labels: Vec<String>,
    /// Row by row: all of the first player's matchups as first mover, then the second's.
    pub matchups: Vec<WinRates>,
}

/// A player's results in both seats, against all the others.
pub(crate) struct Standing {
    pub label: String,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl<'a, G: Roster> Contest<'a, G> {
    /// Every ordered pair, each with a seed of its own, so that the rows are independent and
    /// adding a player changes no other row.
    pub fn round_robin(
        players: &'a [Player<G>],
        opening: &'a Opening<G>,
        run_for: impl Fn(Pair<G>) -> Run<'a>,
    ) -> Vec<Self> {
        let pairs = players.iter().flat_map(|a| players.iter().map(move |b| Pair([a, b])));
        let contest = |pair: Pair<'a, G>| {
            let (run, [first, second]) = (run_for(pair), pair.0);
            let seed = matchup_seed(run.seed, [G::NAME, &first.label, &second.label]);
            Self { pair, opening, run: run.seed(seed) }
        };
        pairs.map(contest).collect()
    }
}

impl Tournament {
    pub fn play<'a, G: Roster>(
        players: &'a [Player<G>],
        opening: &'a Opening<G>,
        run_for: impl Fn(Pair<G>) -> Run<'a>,
        monitor: &dyn Monitor,
    ) -> Result<Self, PlayerError> {
        let contests = Contest::round_robin(players, opening, run_for);
        contests.iter().try_for_each(|contest| contest.pair.check(&opening.starts))?;
        let all_games = contests.iter().fold(0, |sum, it| it.run.games.saturating_add(sum));
        monitor.begin(G::TITLE, Work::Games(all_games));

        let mut matchups = Vec::new();
        for contest in &contests {
            matchups.push(contest.win_rates()?);
        }
        players.iter().try_for_each(Player::dismiss)?;
        Ok(Self { labels: players.iter().map(|player| player.label.clone()).collect(), matchups })
    }

    /// By the players' indexes.
    pub fn matchup(&self, first: usize, second: usize) -> &WinRates {
        &self.matchups[first * self.labels.len() + second]
    }

    /// The matchup in which `player` has this seat.
    pub fn seated(&self, player: usize, seat: Seat, opponent: usize) -> &WinRates {
        match seat {
            Seat::First => self.matchup(player, opponent),
            Seat::Second => self.matchup(opponent, player),
        }
    }

    /// The best first. Games against itself are left out.
    pub fn standings(&self) -> Vec<Standing> {
        let standing = |(own, label): (usize, &String)| {
            let games_worth = |value| -> u64 {
                let count = |other, seat| {
                    self.seated(own, seat, other).tally.count(Outcome::of(seat, value))
                };
                let others = (0..self.labels.len()).filter(|&other| other != own);
                others.flat_map(|other| Seat::BOTH.map(|seat| count(other, seat))).sum()
            };
            let [wins, draws, losses] = [Value::Win, Value::Draw, Value::Loss].map(games_worth);
            Standing { label: label.clone(), wins, draws, losses }
        };
        let mut standings: Vec<_> = self.labels.iter().enumerate().map(standing).collect();
        standings.sort_by(|a, b| b.score().unwrap_or(0.0).total_cmp(&a.score().unwrap_or(0.0)));
        standings
    }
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
