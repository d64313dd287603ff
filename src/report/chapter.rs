//! What a report finds for each game: the audits, every pair's games, and the cost of blunders.

use super::blunders::Blunders;
use super::lengths::MeanLength;
use super::plan::Plan;
use crate::core::game::Seat;
use crate::core::monitor::{Monitor, Work};
use crate::kits::Kit;
use crate::players::{Player, PlayerError};
use crate::study::audit::audit_player;
use crate::study::tournament::{Standing, Tournament, round_robin, standings};
use crate::study::{Experiment, Finding, WinRates};

pub(super) struct Chapter<'a> {
    pub kit: &'a dyn Kit,
    pub tournament: Tournament,
    pub standings: Vec<Standing>,
    pub findings: Vec<Finding>,
    /// In the order of the tournament's matchups.
    pub lengths: Vec<MeanLength>,
    pub blunders: Blunders,
}

impl<'a> Chapter<'a> {
    /// The audits go first: they come to every position, so a broken bot fails them soonest. It
    /// then plays no games, and its findings say why.
    pub fn study(
        plan: &Plan<'a>,
        kit: &'a dyn Kit,
        players: &'a [Player],
        monitor: &dyn Monitor,
    ) -> Result<Self, PlayerError> {
        let (mut findings, mut working) = (Vec::new(), Vec::new());
        for player in players {
            let found = audit_player(player, kit.starts(), &Seat::BOTH, plan.sampling);
            match Finding::first_error(&found) {
                None => working.push(player),
                Some(PlayerError::Bot { .. }) => {}
                Some(error) => return Err(error.clone()),
            }
            findings.extend(found);
        }
        // Standings are fair only if all pairs play equally many games, and an agent's are slow.
        let has_agent = working.iter().any(|player| player.is_agent());
        let run = if has_agent { plan.with_agent } else { plan.per_matchup };
        let mut tournament = Tournament::play(kit, &working, |_| run, monitor)?;
        let standings = standings(&tournament);
        for failure in &tournament.failures {
            for finding in &mut findings {
                if failure.failed_bot() == Some(&finding.label) {
                    *finding = finding.with_failure(failure.clone());
                }
            }
        }

        working.retain(|player| tournament.labels.contains(&player.label));
        let experiments = round_robin(kit, &working, |pair| {
            if pair.has_agent() { plan.with_agent } else { plan.per_matchup }
        });
        play_in_full(&mut tournament, &experiments, monitor)?;
        let lengths = MeanLength::of_each(&experiments, &tournament.matchups, monitor);
        for player in working {
            if let Err(error) = player.finish() {
                monitor
                    .note(&format!("the mean lengths of {} are in doubt: {error}", player.label));
            }
        }
        let blunders = Blunders::study(plan, kit, monitor)?;
        Ok(Self { kit, tournament, standings, findings, lengths, blunders })
    }

    /// Whether the user added the player with this label. It never gets a built-in one's.
    pub fn is_own(&self, label: &str) -> bool {
        self.kit.about().listed().all(|built_in| built_in.name != label)
    }

    /// The user's own players by rank, and then the built-in ones by rank.
    pub fn own_first(&self) -> Vec<&Standing> {
        let mut standings: Vec<&Standing> = self.standings.iter().collect();
        standings.sort_by_key(|standing| (!self.is_own(&standing.label), standing.rank));
        standings
    }

    pub fn has_own(&self) -> bool {
        self.own_findings().next().is_some()
    }

    pub fn findings_on(&self, label: &str) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.label == label)
    }

    /// The findings on the game's classic strategy, in each seat.
    pub fn classic_findings(&self) -> impl Iterator<Item = &Finding> {
        self.findings_on(self.kit.about().classic)
    }

    /// Each player's findings.
    pub fn findings_by_player(&self) -> impl Iterator<Item = &[Finding]> {
        Finding::by_player(&self.findings)
    }

    /// The findings on each of the user's own players, which follow the built-in ones.
    pub fn own_findings(&self) -> impl Iterator<Item = &[Finding]> {
        self.findings_by_player().skip(self.kit.about().listed().count())
    }

    /// One error for each bot that failed.
    pub fn failures(&self) -> impl Iterator<Item = &PlayerError> {
        self.findings_by_player().filter_map(Finding::first_error)
    }

    pub fn failed_bots(&self) -> Vec<&str> {
        self.failures().filter_map(PlayerError::failed_bot).collect()
    }

    /// By the indexes that the tournament gives its players.
    pub fn length(&self, first: usize, second: usize) -> &MeanLength {
        &self.lengths[first * self.tournament.labels.len() + second]
    }

    pub fn matchup(&self, first: &str, second: &str) -> Option<&WinRates> {
        let is_wanted =
            |row: &&WinRates| row.pairing.first == first && row.pairing.second == second;
        self.tournament.matchups.iter().find(is_wanted)
    }
}

/// Plays again each matchup that has had fewer games than its experiment asks for.
fn play_in_full(
    tournament: &mut Tournament,
    experiments: &[Experiment],
    monitor: &dyn Monitor,
) -> Result<(), PlayerError> {
    let (mut short, mut games) = (Vec::new(), 0);
    for (row, experiment) in tournament.matchups.iter_mut().zip(experiments) {
        if row.tally.games() < experiment.run.games {
            games += experiment.run.games;
            short.push((row, experiment));
        }
    }
    if !short.is_empty() {
        monitor.begin(tournament.setting.game.title, Work::Games(games));
    }
    for (row, experiment) in short {
        *row = experiment.win_rates()?;
    }
    Ok(())
}
