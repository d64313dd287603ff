//! Whether players can be beaten, and how. One that is broken does not stop the others.

use super::Rows;
use super::finding::{Basis, Finding};
use super::precision::{note_dropped_fractions, precision_for};
use super::request::{PLAYER_FLAGS, Question, SEAT, Setup, Study};
use super::status::Failure;
use crate::core::agent::Sampling;
use crate::core::any_game::AnyGame;
use crate::core::exact::{Auditor, Listing};
use crate::core::game::{Record, Seat, Starts};
use crate::core::monitor::{Monitor, exact_progress};
use crate::players::console::{CONSOLE_FLAGS, ConsoleGame, play_console};
use crate::players::{ErrorInGame, Loading, Player, Purpose, SAMPLES, Source, Spec, TABLE_FLAGS};
use crate::text::{Flag, squeezed};

const MISTAKES: Flag =
    Flag::switch("mistakes", "List every wrong move, in every position that can be reached");

pub(crate) const AUDIT: Study = Study {
    name: "audit",
    flags: &[&[SEAT, MISTAKES], PLAYER_FLAGS, TABLE_FLAGS, &[SAMPLES], CONSOLE_FLAGS],
    usual_players: |_| Vec::new(),
    read,
};

struct Audits {
    lists_mistakes: bool,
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
    Ok(Box::new(Audits { lists_mistakes }))
}

impl Question for Audits {
    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let mut findings = Vec::new();
        for spec in &setup.players {
            let found = audit_source(setup, spec, monitor);
            if let Some(error) = Finding::first_error(&found) {
                monitor.player_failed(&error.to_string());
            }
            findings.extend(found);
        }
        if self.lists_mistakes {
            return Ok(Rows::WrongMoves(findings));
        }
        let losses = findings
            .iter()
            .filter_map(|finding| Some((finding.worst_case_loss.as_ref()?, finding.sampling())));
        note_dropped_fractions(losses, monitor);
        Ok(Rows::Findings(findings))
    }
}

/// A finding for each seat, and for a console in each mode that it showed.
pub(crate) fn audit_source(setup: &Setup, spec: &Spec, monitor: &dyn Monitor) -> Vec<Finding> {
    let (kit, label, seats) = (setup.kit(), &spec.label, &setup.seats);
    if let Source::Console { command, folder } = &spec.source {
        let options = &setup.options;
        let all = play_console(kit, label, command, folder.as_deref(), options, seats, monitor);
        return all.into_iter().map(|evidence| Finding::of_console(label, evidence)).collect();
    }

    let loading = Loading { seats, ..setup.options.loading(Purpose::Audit, monitor) };
    match Player::load(kit, spec, loading) {
        Ok(player) => audit_player(&player, kit.starts(), seats, setup.options.sampling),
        Err(error) => seats
            .iter()
            .map(|&seat| Finding::failed(label, seat, Basis::Exact, error.clone()))
            .collect(),
    }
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
    let sampling = player.sampling_if_agent(sampling);
    let mut auditor = Auditor::new(starts, precision_for(sampling), Listing::FatalMistake);

    let mut findings = Vec::new();
    for &seat in seats {
        let (label, basis) = (&player.label, Basis::of(sampling));
        let title = format!("{}, moving {seat}", squeezed(label, 19));
        let progress = exact_progress(player.monitor, title);
        let finding = match &strategy {
            Ok(strategy) => match auditor.audit(strategy, seat, &progress) {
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
