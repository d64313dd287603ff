//! Runs the whole study.

use super::chapter::Chapter;
use super::mending::Mending;
use super::move_times::MoveTimes;
use super::openings::Openings;
use crate::core::agent::Sampling;
use crate::core::any_game::Position;
use crate::core::monitor::{Monitor, Work};
use crate::core::simulate::Run;
use crate::kits::Kit;
use crate::kits::nim::read_starts;
use crate::players::{Loading, Player, PlayerError};
use crate::study::WinRates;
use crate::study::tournament::round_robin;
use crate::study::verify::{CLASSIC_LOSING, Verification, verify};
use crate::view::Dialect;
use crate::view::text::claim::ClaimView;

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

pub(crate) struct Report<'a> {
    pub claim: Verification,
    /// Only with `--bench`. They are measured last, when nothing else is running.
    pub move_times: Option<MoveTimes>,
    pub(super) nim: Chapter<'a>,
    pub(super) tris: Chapter<'a>,
    /// `smart` and `dumb` in all four pairs: each heap of one pair, then of the next.
    pub(super) by_heap: Vec<WinRates>,
    pub(super) mending: Mending,
    pub(super) openings: Vec<Openings>,
    pub(super) dialect: Dialect,
    pub(super) command: String,
}

impl<'a> Plan<'a> {
    /// One of the report's own strategies, by the name that a command would take.
    pub(super) fn load(&self, kit: &'a dyn Kit, name: &str) -> Result<Player<'a>, PlayerError> {
        Player::named(kit, name, self.loading)
    }

    fn nim_player(&self, label: &str) -> Result<&'a Player<'a>, PlayerError> {
        let found = self.nim_players.iter().find(|player| player.label == label);
        found.ok_or_else(|| PlayerError::Input(format!("a report needs the strategy {label}")))
    }

    fn by_heap(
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

impl<'a> Report<'a> {
    pub fn make(plan: Plan<'a>, monitor: &dyn Monitor) -> Result<Self, PlayerError> {
        let nim = Chapter::study(&plan, plan.nim, plan.nim_players, monitor)?;
        let tris = Chapter::study(&plan, plan.tris, plan.tris_players, monitor)?;

        let smart = plan.nim_player(plan.nim.about().classic)?;
        let dumb = plan.nim_player(plan.nim.about().random)?;
        let by_heap = plan.by_heap(&[smart, dumb], monitor)?;
        let losing = read_starts(plan.nim, "the claim", CLASSIC_LOSING, monitor)
            .map_err(PlayerError::Input)?;
        let claim = verify(plan.nim, smart, &losing, plan.per_heap, plan.sampling, monitor)?;
        let (mending, openings) = (Mending::study(&plan)?, Openings::study(&plan)?);
        let (dialect, command) = (plan.dialect, plan.command);
        Ok(Self {
            claim,
            move_times: None,
            nim,
            tris,
            by_heap,
            mending,
            openings,
            dialect,
            command,
        })
    }

    /// One error for each bot that failed.
    pub fn failures(&self) -> Vec<&PlayerError> {
        self.nim.failures().chain(self.tris.failures()).collect()
    }

    /// The labels of the bots that failed, in the game with this name.
    pub fn failed_bots(&self, game: &str) -> Vec<&str> {
        if game == self.nim.kit.about().name {
            self.nim.failed_bots()
        } else {
            self.tris.failed_bots()
        }
    }

    pub(super) fn claim_view(&self) -> ClaimView<'_> {
        ClaimView { kit: self.nim.kit, found: &self.claim }
    }

    /// Each heap with its row, where `smart` moves first against this opponent.
    pub(super) fn smart_against(&self, opponent: &str) -> Vec<(Position, &WinRates)> {
        let is_wanted = |row: &&WinRates| {
            row.pairing.first == self.claim.label && row.pairing.second == opponent
        };
        let heaps = self.nim.kit.starts().positions().iter().copied();
        heaps.zip(self.by_heap.iter().filter(is_wanted)).collect()
    }

    pub(super) fn games_played(&self) -> u128 {
        let mut games = 2 * u128::from(self.claim.games) * self.claim.verdicts.len() as u128;
        for rows in [&self.nim.tournament.matchups, &self.tris.tournament.matchups, &self.by_heap] {
            for row in rows {
                games += u128::from(row.tally.games());
            }
        }
        for level in self.nim.blunders.levels().chain(self.tris.blunders.levels()) {
            games += u128::from(level.rates.tally.games());
        }
        games
    }
}
