//! The whole study, and the files that it is written as.

mod charts;
mod files;
mod page;
mod summary;

pub(crate) use files::FILES;

use crate::game::{Game, Seat};
use crate::games::{Heap, Heaps, Nim, Tris};
use crate::kits::{Notation, Opening};
use crate::output::Dialect;
use crate::players::{Monitor, Pair, Player, PlayerError, Roster, Sampling, Work};
use crate::simulate::Run;
use crate::study::{
    Claim, Contest, Finding, Saying, Tournament, Verification, WinRates, audit_player,
};

/// Each game's players begin with its built-in ones, and those with these two.
const CLASSIC: usize = 0;
const RANDOM: usize = 1;

/// What to study.
pub(crate) struct Plan<'a> {
    pub nim: &'a [Player<Nim>],
    pub tris: &'a [Player<Tris>],
    pub heaps: Heaps,
    pub per_matchup: Run<'a>,
    pub with_bot: Run<'a>,
    pub per_heap: Run<'a>,
    pub sampling: Sampling,
    pub dialect: Dialect,
    /// The command that repeats the report.
    pub command: String,
}

pub(crate) struct Report {
    pub claim: Verification,
    sayings: [Saying; 3],
    nim: Chapter<Nim>,
    tris: Chapter<Tris>,
    /// `smart` and `dumb` in all four pairs: each heap of one pair, then of the next.
    by_heap: Vec<WinRates>,
    dialect: Dialect,
    command: String,
}

/// What is found for each game.
struct Chapter<G: Game> {
    tournament: Tournament,
    /// Each player's first seat, then its second.
    findings: Vec<Finding<G>>,
}

impl<G: Roster> Chapter<G> {
    /// The audits go first: they come to every position, so a broken player fails them soonest.
    fn study(
        players: &[Player<G>],
        plan: &Plan,
        monitor: &dyn Monitor,
    ) -> Result<Self, PlayerError> {
        let opening = G::opening(plan.heaps.clone());
        let mut findings = Vec::new();
        for player in players {
            let found =
                audit_player(&player.label, Ok(player), (&opening, &Seat::BOTH), plan.sampling);
            if let Some(error) = found.iter().find_map(|it| it.audit.as_ref().err()) {
                return Err(error.clone());
            }
            findings.extend(found);
        }
        let run_for = |pair: Pair<G>| if pair.has_bot() { plan.with_bot } else { plan.per_matchup };
        Ok(Self { tournament: Tournament::play(players, &opening, run_for, monitor)?, findings })
    }

    fn findings_of(&self, player: usize) -> &[Finding<G>] {
        &self.findings[2 * player..][..2]
    }

    /// The findings on the user's own players.
    fn own_findings(&self) -> &[Finding<G>] {
        &self.findings[2 * G::listed().len()..]
    }
}

impl Report {
    pub fn make(plan: Plan, monitor: &dyn Monitor) -> Result<Self, PlayerError> {
        let nim = Chapter::study(plan.nim, &plan, monitor)?;
        let tris = Chapter::study(plan.tris, &plan, monitor)?;
        let by_heap = by_heap(&plan, &Nim::opening(plan.heaps.clone()), monitor)?;
        let claim = Claim::classic(plan.heaps);
        let claim = claim.verify(&plan.nim[CLASSIC], plan.per_heap, plan.sampling, monitor)?;

        let sayings = [
            Saying::smart_rarely_loses(&claim),
            Saying::the_rule_beats_smart(&claim.claim, &smart_against(CLASSIC, &claim, &by_heap)),
            Saying::win_block_random_is_best(tris.findings_of(CLASSIC)),
        ];
        Ok(Self {
            claim,
            sayings,
            nim,
            tris,
            by_heap,
            dialect: plan.dialect,
            command: plan.command,
        })
    }

    fn games_played(&self) -> u128 {
        let rows = [&self.nim.tournament.matchups, &self.tris.tournament.matchups, &self.by_heap];
        let in_rows: u128 = rows.into_iter().flatten().map(|it| u128::from(it.tally.games())).sum();
        in_rows + 2 * u128::from(self.claim.games) * self.claim.heaps.len() as u128
    }
}

fn by_heap(
    plan: &Plan,
    opening: &Opening<Nim>,
    monitor: &dyn Monitor,
) -> Result<Vec<WinRates>, PlayerError> {
    let contests = Contest::round_robin(&plan.nim[..=RANDOM], opening, |_| plan.per_heap);
    let rows = (contests.len() * opening.starts.positions().len()) as u64;
    monitor.begin("Nim, by heap", Work::Games(plan.per_heap.games.saturating_mul(rows)));
    contests.iter().flat_map(Contest::win_rates_by_start).collect()
}

/// The row of each heap in which `smart` moves first against this opponent.
fn smart_against<'a>(
    opponent: usize,
    claim: &Verification,
    by_heap: &'a [WinRates],
) -> Vec<(Heap, &'a WinRates)> {
    claim.claim.heaps.iter().zip(&by_heap[opponent * claim.heaps.len()..]).collect()
}
