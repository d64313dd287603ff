//! Runs the whole study.

use super::chapter::Chapter;
use super::mending::Mending;
use super::openings::Openings;
use super::plan::Plan;
use crate::core::any_game::Position;
use crate::core::monitor::Monitor;
use crate::kits::nim::read_starts;
use crate::players::PlayerError;
use crate::study::WinRates;
use crate::study::bench::BenchRow;
use crate::study::verify::{CLASSIC_LOSING, Verification, verify};
use crate::view::Dialect;
use crate::view::text::claim::ClaimView;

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

/// The part of a report that is measured by the clock, and so differs from run to run.
pub(crate) struct MoveTimes {
    pub nim: Vec<BenchRow>,
    pub tris: Vec<BenchRow>,
}
