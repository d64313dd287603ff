//! Audits of players, where one that is broken gets a finding and does not stop the others.

use super::precision::{lacks_fraction, precision_for};
use crate::core::agent::Sampling;
use crate::core::error::FailureKind::{Crashed, TimedOut};
use crate::core::exact::{Audit, Auditor, Listing, Verdict};
use crate::core::game::{Game, Record, Seat, Starts};
use crate::core::monitor::exact_progress;
use crate::players::{ErrorInGame, Player, PlayerError};
use crate::text::squeezed;

/// The audit of one player in one seat.
pub(crate) struct Finding<G: Game> {
    pub label: String,
    pub seat: Seat,
    /// How it was sampled, if it is an agent.
    pub sampling: Option<Sampling>,
    /// What was guessed about a script or a table, as options.
    pub read_as: Option<String>,
    pub audit: Result<Audit<G>, PlayerError>,
    /// A shortest game to the position in which it crashed or hung, if that was in this seat.
    pub failure_game: Option<Record<G>>,
}

impl<G: Game> Finding<G> {
    /// The findings on a player that could not be loaded.
    pub fn not_loaded(label: &str, seats: &[Seat], error: &PlayerError) -> Vec<Self> {
        let finding = |&seat| Self {
            label: label.to_owned(),
            seat,
            sampling: None,
            read_as: None,
            audit: Err(error.clone()),
            failure_game: None,
        };
        seats.iter().map(finding).collect()
    }

    /// The verdict as results spell it. A sample cannot show that an agent is unbeatable.
    pub fn verdict(&self) -> String {
        match &self.audit {
            Err(_) => "failed".to_owned(),
            Ok(_) if self.is_clean() && self.sampling.is_some() => "no-loss-found".to_owned(),
            Ok(audit) => audit.verdict.to_string(),
        }
    }

    pub fn is_clean(&self) -> bool {
        self.audit.as_ref().is_ok_and(|audit| audit.verdict == Verdict::Unbeatable)
    }

    pub fn error(&self) -> Option<&PlayerError> {
        self.audit.as_ref().err()
    }

    pub fn lacks_fractions(&self) -> bool {
        self.audit.as_ref().is_ok_and(|audit| lacks_fraction(&audit.worst_case_loss, self.sampling))
    }
}

/// One finding for each of these seats in which it can play. In a large game, it lists only the
/// mistake of its losing game.
pub(crate) fn audit_player<G: Game>(
    player: &Player<G>,
    starts: &Starts<G>,
    seats: &[Seat],
    sampling: Sampling,
) -> Vec<Finding<G>> {
    let seats = &player.seats_among(seats);
    let strategy = player.strategy_from(starts, seats, sampling);
    let sampling = player.sampling_if_agent(sampling);
    let mut auditor = Auditor::new(starts, precision_for(sampling), Listing::FatalMistake);
    let mut findings = Vec::new();
    for &seat in seats {
        let title = format!("{}, moving {seat}", squeezed(&player.label, 19));
        let progress = exact_progress(player.monitor, title);
        let (audit, failure_game) = match &strategy {
            Ok(strategy) => {
                let audit = auditor.audit(strategy, seat, &progress);
                (audit.map_err(|error| player.explain(error)), None)
            }
            Err(ErrorInGame { error, game }) => {
                let broke_down = matches!(error.failure(), Crashed | TimedOut);
                let is_to_show = |game: &Record<G>| broke_down && game.seat_to_move() == seat;
                (Err(error.clone()), game.clone().filter(is_to_show))
            }
        };
        let (label, read_as) = (player.label.clone(), player.read_as.clone());
        findings.push(Finding { label, seat, sampling, read_as, audit, failure_game });
    }
    findings
}
