//! What a report finds for each game: the audits, and every pair's win rates.

use crate::agent::Sampling;
use crate::game::{Game, Seat};
use crate::kits::Kit;
use crate::monitor::Monitor;
use crate::players::{Pair, Player, PlayerError};
use crate::simulate::Run;
use crate::study::{Finding, Tournament, WinRates, audit_player};

pub(super) struct Chapter<'a, G: Game> {
    pub kit: &'a dyn Kit<G>,
    pub tournament: Tournament,
    pub findings: Vec<Finding<G>>,
}

impl<'a, G: Game> Chapter<'a, G> {
    /// The audits go first: they come to every position, so a broken bot fails them soonest. It
    /// then plays no games, and its findings say why.
    pub fn study(
        kit: &'a dyn Kit<G>,
        players: &'a [Player<G>],
        run_for: impl Fn(Pair<G>) -> Run<'a>,
        sampling: Sampling,
        monitor: &dyn Monitor,
    ) -> Result<Self, PlayerError> {
        let (mut findings, mut working) = (Vec::new(), Vec::new());
        for player in players {
            let found = audit_player(player, kit.starts(), &Seat::BOTH, sampling);
            match found.iter().find_map(Finding::error) {
                None => working.push(player),
                Some(PlayerError::Bot { .. }) => {}
                Some(error) => return Err(error.clone()),
            }
            findings.extend(found);
        }
        let tournament = Tournament::play(kit, &working, run_for, monitor)?;
        for failure in &tournament.failures {
            for finding in &mut findings {
                if failure.failed_bot() == Some(&finding.label) {
                    finding.audit = Err(failure.clone());
                }
            }
        }
        Ok(Self { kit, tournament, findings })
    }

    /// Each player's findings.
    pub fn findings_by_player(&self) -> impl Iterator<Item = &[Finding<G>]> {
        self.findings.chunk_by(|a, b| a.label == b.label)
    }

    /// The findings on each of the user's own players, which follow the built-in ones.
    pub fn own_findings(&self) -> impl Iterator<Item = &[Finding<G>]> {
        self.findings_by_player().skip(self.kit.about().listed().count())
    }

    /// One error for each bot that failed.
    pub fn failures(&self) -> impl Iterator<Item = &PlayerError> {
        self.findings_by_player().filter_map(|findings| findings.iter().find_map(Finding::error))
    }

    pub fn matchup(&self, first: &str, second: &str) -> Option<&WinRates> {
        let is_wanted =
            |row: &&WinRates| row.pairing.first == first && row.pairing.second == second;
        self.tournament.matchups.iter().find(is_wanted)
    }
}
