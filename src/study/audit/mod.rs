//! Whether players can be beaten, and how. One that is broken does not stop the others.

mod agreement;
mod costs;
mod programs;

#[cfg(feature = "cli")]
pub(crate) use agreement::Agreement;
#[cfg(feature = "cli")]
pub(crate) use agreement::Reach;
pub(crate) use costs::{CostlyMistake, Mistakes, Weighed, WeighedMove};

use self::programs::Examiner;
use super::Rows;
use super::finding::{Basis, Finding};
use super::precision::{note_dropped_fractions, precision_for};
use super::request::{PLAYER_FLAGS, Question, SEAT, Setup, Study};
use super::status::Failure;
use super::varied::VARY;
use crate::core::agent::Sampling;
use crate::core::any_game::AnyGame;
use crate::core::error::Error;
use crate::core::exact::{Audit, Auditor, Listing, held_out_losses};
use crate::core::game::{Record, Seat, Starts};
use crate::core::monitor::{Monitor, exact_progress};
use crate::players::console::{CONSOLE_FLAGS, ConsoleGame};
use crate::players::{
    ErrorInGame, Knowledge, Known, Player, PlayerError, Purpose, SAMPLES, SCRIPT_FLAGS, Source,
    Spec, TABLE_FLAGS,
};
use crate::text::{Flag, squeezed};

const MISTAKES: Flag = Flag::switch(
    "mistakes",
    "List every wrong move, in every position that can be reached, with what it costs",
);
const AGAINST: Flag = Flag::new(
    "against",
    "STRATEGY",
    "The opponent against whom --mistakes are weighed [default: random]",
);

pub(crate) const AUDIT: Study = Study {
    name: "audit",
    flags: &[
        &[SEAT, MISTAKES, AGAINST, VARY],
        PLAYER_FLAGS,
        SCRIPT_FLAGS,
        TABLE_FLAGS,
        &[SAMPLES],
        CONSOLE_FLAGS,
    ],
    usual_players: |_| Vec::new(),
    read,
};

struct Audits {
    /// The opponent, if the mistakes are to be listed.
    against: Option<Spec>,
}

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    let (kit, lists_mistakes) = (setup.kit(), setup.flags.has(MISTAKES));
    kit.check_solvable()?;
    if lists_mistakes && let Err(reason) = kit.check_small() {
        return Err(format!(
            "this game is too large for --mistakes, so leave that out to have them counted: {reason}"
        ));
    }
    if setup.players.is_empty() {
        return Err("there is no strategy to audit; give at least one".to_owned());
    }
    for spec in &setup.players {
        Player::check_sampling(kit, spec).map_err(|error| error.to_string())?;
        if let Source::Console { .. } = spec.source {
            ConsoleGame::new(kit, &setup.options.console)?;
        }
    }
    if !lists_mistakes && setup.flags.has(AGAINST) {
        return Err("--against goes with --mistakes".to_owned());
    }
    let against =
        Spec::parse(kit.about(), setup.flags.given(AGAINST).unwrap_or(kit.about().random));
    let against = against.map_err(|why| format!("--against: {why}"))?;
    Ok(Box::new(Audits { against: Some(against).filter(|_| lists_mistakes) }))
}

impl Question for Audits {
    fn opponent(&self) -> Option<&Spec> {
        self.against.as_ref()
    }

    fn no_rows(&self, _: &Setup) -> Option<Rows<'static>> {
        Some(match self.against {
            Some(_) => Rows::WrongMoves(Mistakes::default()),
            None => Rows::Findings(Vec::new()),
        })
    }

    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let loading = setup.options.loading(Purpose::Odds, monitor);
        let opponent = self
            .against
            .as_ref()
            .map(|spec| Player::load(setup.kit(), spec, loading))
            .transpose()?;
        let mut findings = Vec::new();
        for spec in &setup.players {
            let found = audit_source(setup, spec, monitor);
            if let Some(error) = Finding::first_error(&found) {
                monitor.player_failed(&error.to_string());
            }
            findings.extend(found);
        }
        if let Some(opponent) = opponent {
            return Ok(Rows::WrongMoves(weighed(findings, &opponent, setup)?));
        }
        let losses = findings
            .iter()
            .filter_map(|finding| Some((finding.worst_case_loss.as_ref()?, finding.sampling())));
        note_dropped_fractions(losses, monitor);
        Ok(Rows::Findings(findings))
    }
}

fn weighed(
    findings: Vec<Finding>,
    opponent: &Player,
    setup: &Setup,
) -> Result<Mistakes, PlayerError> {
    let seats = Vec::from_iter(setup.seats.iter().map(|seat| seat.other()));
    let known = opponent.strategy_from(setup.kit.starts(), &seats, setup.options.sampling)?;
    if known.knowledge.sampling().is_some() {
        opponent
            .monitor
            .note(&format!("{} was sampled, so chances and costs are estimates", opponent.label));
    }
    let reaches: Result<_, _> =
        findings.iter().map(|finding| finding.reach_against(&known, setup.kit())).collect();
    Ok(Mistakes {
        opponent: opponent.label.clone(),
        reaches: reaches.map_err(|error| opponent.explain(error))?,
        findings,
    })
}

/// A finding for each seat, and for a program in each mode that it showed.
pub(crate) fn audit_source(setup: &Setup, spec: &Spec, monitor: &dyn Monitor) -> Vec<Finding> {
    Examiner { setup, options: &setup.options, seats: &setup.seats, label: &spec.label, monitor }
        .examine(spec)
}

/// A finding for each of these seats in which it can play.
pub(crate) fn audit_player(
    player: &Player,
    starts: &Starts<AnyGame>,
    seats: &[Seat],
    sampling: Sampling,
) -> Vec<Finding> {
    let seats = &player.seats_among(seats);
    let strategy = player.strategy_from(starts, seats, sampling);
    let knowledge = match &strategy {
        Ok(known) => known.knowledge,
        // Only an agent can fail before it is audited.
        Err(_) => Knowledge::Sampled(sampling),
    };
    let mut auditor =
        Auditor::new(starts, precision_for(knowledge.sampling()), Listing::FatalMistake);

    let mut findings = Vec::new();
    for &seat in seats {
        let (label, basis) = (&player.label, Basis::Chances(knowledge));
        let title = format!("{}, moving {seat}", squeezed(label, 19));
        let progress = exact_progress(player.monitor, title);
        let finding = match &strategy {
            Ok(known) => match auditor
                .audit(&*known.strategy, seat, &progress)
                .and_then(|audit| held_out(audit, known, seat, starts))
            {
                Ok(audit) => Finding::of_audit(label, seat, basis, audit),
                Err(error) => Finding::failed(label, seat, basis, player.explain(error)),
            },
            Err(ErrorInGame { error, game }) => {
                let is_to_show = |game: &Record<AnyGame>| {
                    error.failure().is_a_fault() && game.seat_to_move() == seat
                };
                let game = game.clone().filter(is_to_show);
                Finding { game, ..Finding::failed(label, seat, basis, error.clone()) }
            }
        };
        findings.push(Finding { read_as: player.read_as.clone(), ..finding });
    }
    findings
}

/// The audit, with a worst case that does not exploit the luck of a sample.
fn held_out(
    mut audit: Audit<AnyGame>,
    known: &Known,
    seat: Seat,
    starts: &Starts<AnyGame>,
) -> Result<Audit<AnyGame>, Error> {
    if let Some(halves) = &known.halves
        && !audit.verdict.is_sound()
    {
        (audit.worst_case_loss, audit.avoidable_loss) =
            held_out_losses(known, halves, seat, starts)?;
    }
    Ok(audit)
}
