//! Audits of players, where one that is broken gets a finding and does not stop the others.

use super::precision_for;
use crate::exact::{Audit, Verdict};
use crate::game::{Game, Seat};
use crate::games::Heaps;
use crate::kits::Opening;
use crate::players::{Player, PlayerError, Roster, Sampling, Scope};

/// The audit of one player in one seat.
pub(crate) struct Finding<G: Game> {
    pub label: String,
    pub heaps: Option<Heaps>,
    pub seat: Seat,
    /// How it was sampled, if it is a bot.
    pub sampling: Option<Sampling>,
    pub audit: Result<Audit<G>, PlayerError>,
}

impl<G: Game> Finding<G> {
    /// The verdict as results spell it. A sample cannot show that a bot is unbeatable.
    pub fn verdict(&self) -> String {
        match self.audit.as_ref().map(|audit| audit.verdict) {
            Err(_) => "failed".to_owned(),
            Ok(Verdict::Unbeatable) if self.sampling.is_some() => "no-loss-found".to_owned(),
            Ok(verdict) => verdict.to_string(),
        }
    }

    pub fn is_clean(&self) -> bool {
        self.audit.as_ref().is_ok_and(|audit| audit.verdict == Verdict::Unbeatable)
    }
}

/// One finding for each seat. `player` is an error if it could not be loaded.
pub(crate) fn audit_player<G: Roster>(
    label: &str,
    player: Result<&Player<G>, &PlayerError>,
    (opening, seats): (&Opening<G>, &[Seat]),
    sampling: Sampling,
) -> Vec<Finding<G>> {
    let scope = Scope::Reachable(&opening.starts, seats);
    let known = player
        .map_err(Clone::clone)
        .and_then(|player| Ok((player, player.policy(scope, sampling)?)));
    let sampling = player.is_ok_and(Player::is_bot).then_some(sampling);
    let audit = |seat| {
        let (player, policy) = known.as_ref().map_err(Clone::clone)?;
        Audit::new(policy.strategy(), seat, &opening.starts, precision_for(sampling))
            .map_err(|error| player.explain(error))
    };
    let finding = |&seat| Finding {
        label: label.to_owned(),
        heaps: opening.heaps.clone(),
        seat,
        sampling,
        audit: audit(seat),
    };
    seats.iter().map(finding).collect()
}
