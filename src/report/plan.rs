//! What a report is to study.

use crate::core::agent::Sampling;
use crate::core::monitor::{Monitor, Work};
use crate::core::simulate::Run;
use crate::kits::Kit;
use crate::players::{Loading, Player, PlayerError};
use crate::study::WinRates;
use crate::study::tournament::round_robin;
use crate::view::Dialect;

/// What to study. Each game's players begin with its built-in ones.
pub(crate) struct Plan<'a> {
    pub nim: &'a dyn Kit,
    pub nim_players: &'a [Player<'a>],
    pub tris: &'a dyn Kit,
    pub tris_players: &'a [Player<'a>],
    pub per_matchup: Run<'a>,
    pub with_agent: Run<'a>,
    pub per_heap: Run<'a>,
    pub per_noise_level: Run<'a>,
    pub loading: Loading<'a>,
    pub sampling: Sampling,
    pub dialect: Dialect,
    /// The command that repeats the report.
    pub command: String,
}

impl<'a> Plan<'a> {
    /// One of the report's own strategies, by the name that a command would take.
    pub(super) fn load(&self, kit: &'a dyn Kit, name: &str) -> Result<Player<'a>, PlayerError> {
        Player::named(kit, name, self.loading)
    }

    pub(super) fn nim_player(&self, label: &str) -> Result<&'a Player<'a>, PlayerError> {
        let found = self.nim_players.iter().find(|player| player.label == label);
        found.ok_or_else(|| PlayerError::Input(format!("a report needs the strategy {label}")))
    }

    pub(super) fn by_heap(
        &self,
        players: &[&Player],
        monitor: &dyn Monitor,
    ) -> Result<Vec<WinRates>, PlayerError> {
        let experiments = round_robin(self.nim, players, |_| self.per_heap);
        let rows = (experiments.len() * self.nim.starts().positions().len()) as u64;
        monitor.begin("Nim, by heap", Work::Games(self.per_heap.games.saturating_mul(rows)));
        experiments.into_iter().flat_map(|experiment| experiment.win_rates_by_start()).collect()
    }
}
