//! Every ordered pair of some players, each with a seed of its own.

use crate::core::agent::Sampling;
use crate::core::dice::{Purpose, hash};
use crate::core::game::Seat;
use crate::core::monitor::{Monitor, Work};
use crate::core::simulate::Run;
use crate::kits::{Kit, Setting};
use crate::players::{Pair, Player, PlayerError, SHORT_SEEDS};
use crate::study::experiment::{Experiment, WinRates};

pub(crate) struct Tournament {
    pub setting: Setting,
    /// The players that played to the end.
    pub labels: Vec<String>,
    /// Row by row: all of the first player's matchups as first mover, then the second's.
    pub matchups: Vec<WinRates>,
    /// One for each bot that failed. All its games are left out.
    pub failures: Vec<PlayerError>,
}

/// A matchup gets a seed of its own from its labels, so that the rows of a tournament are
/// independent, and adding a player changes no other row.
pub(crate) fn seeded_experiment<'a>(
    kit: &'a dyn Kit,
    pair: Pair<'a>,
    run: Run<'a>,
) -> Experiment<'a> {
    let seed = matchup_seed(run.seed, [kit.about().name, &pair.first.label, &pair.second.label]);
    Experiment { kit, pair, run: run.seed(seed) }
}

/// Every ordered pair.
pub(crate) fn round_robin<'a>(
    kit: &'a dyn Kit,
    players: &[&'a Player],
    run_for: impl Fn(Pair) -> Run<'a>,
) -> Vec<Experiment<'a>> {
    let mut experiments = Vec::new();
    for &first in players {
        for &second in players {
            let pair = Pair { first, second };
            experiments.push(seeded_experiment(kit, pair, run_for(pair)));
        }
    }
    experiments
}

impl Tournament {
    pub(super) fn without_players(kit: &dyn Kit) -> Self {
        Self {
            setting: kit.setting(kit.starts()),
            labels: Vec::new(),
            matchups: Vec::new(),
            failures: Vec::new(),
        }
    }

    /// A bot that fails drops out, and the others play on.
    pub fn play<'a>(
        kit: &'a dyn Kit,
        players: &[&'a Player],
        run_for: impl Fn(Pair) -> Run<'a>,
        monitor: &dyn Monitor,
    ) -> Result<Self, PlayerError> {
        let experiments = round_robin(kit, players, run_for);
        let mut all_games: u64 = 0;
        for experiment in &experiments {
            experiment.pair.check(kit.starts())?;
            all_games = all_games.saturating_add(experiment.run.games);
        }
        monitor.begin(kit.about().title, Work::Games(all_games));

        let (mut matchups, mut failures) = (Vec::new(), Vec::new());
        for experiment in experiments {
            let Pair { first, second } = experiment.pair;
            if has_failed(&failures, &first.label) || has_failed(&failures, &second.label) {
                monitor.advance(experiment.run.games);
                continue;
            }
            match experiment.win_rates() {
                Ok(row) => matchups.push(row),
                Err(failure @ PlayerError::Bot { .. }) => failures.push(failure),
                Err(error) => return Err(error),
            }
        }
        for player in players {
            if let Err(failure) = player.finish()
                && !has_failed(&failures, &player.label)
            {
                failures.push(failure);
            }
        }

        let is_in = |label: &String| !has_failed(&failures, label);
        matchups.retain(|row| is_in(&row.pairing.first) && is_in(&row.pairing.second));
        let labels = players.iter().map(|player| player.label.clone()).filter(is_in).collect();
        Ok(Self { setting: kit.setting(kit.starts()), labels, matchups, failures })
    }

    /// Asks each agent once into a table, and lets the tables play. A bot that fails while it is
    /// asked drops out. `before_sampling` hears of each agent, by the number asked before it.
    pub fn play_sampled(
        kit: &dyn Kit,
        players: &[&Player],
        run: Run,
        sampling: Sampling,
        before_sampling: impl Fn(usize),
        monitor: &dyn Monitor,
    ) -> Result<Self, PlayerError> {
        let (mut strategies, mut failures) = (Vec::new(), Vec::new());
        let mut agents = Vec::new();
        for player in players {
            if player.is_agent() {
                before_sampling(agents.len());
                agents.push(&player.label);
            }
            match player.sampled(kit.starts(), sampling) {
                Ok(strategy) => strategies.push(strategy),
                Err(failure @ PlayerError::Bot { .. }) => {
                    // This stops its processes. Only its first failure is reported.
                    let _ = player.finish();
                    failures.push(failure);
                }
                Err(error) => return Err(error),
            }
        }

        let strategies: Vec<&Player> = strategies.iter().collect();
        let mut tournament = Self::play(kit, &strategies, |_| run, monitor)?;
        for row in &mut tournament.matchups {
            if agents.contains(&&row.pairing.first) || agents.contains(&&row.pairing.second) {
                row.sampling = Some(sampling);
            }
        }
        tournament.failures.extend(failures);
        Ok(tournament)
    }

    /// How the agents were sampled, if the table of any played.
    pub fn sampling(&self) -> Option<Sampling> {
        self.matchups.iter().find_map(|row| row.sampling)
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
}

fn has_failed(failures: &[PlayerError], label: &str) -> bool {
    failures.iter().any(|failure| failure.failed_bot() == Some(label))
}

/// The seed of one matchup of a tournament, from the game's and the players' names, as
/// `docs/random-stream.md` specifies it.
pub(super) fn matchup_seed(seed: u64, names: [&str; 3]) -> u64 {
    let mut inputs = vec![Purpose::Matchup as u64, seed];
    for name in names {
        inputs.extend(name.bytes().map(u64::from));
        inputs.push(0);
    }
    hash(inputs) % SHORT_SEEDS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matchup_seeds_tell_where_one_name_ends() {
        assert_ne!(matchup_seed(1, ["nim", "ab", "c"]), matchup_seed(1, ["nim", "a", "bc"]));
    }
}
