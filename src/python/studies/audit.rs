//! `nimtris.audit`

use crate::core::agent::Sampling;
use crate::core::game::{Game, Seat};
use crate::core::monitor::Monitor;
use crate::kits::Kit;
use crate::players::Player;
use crate::python::failure::Failure;
use crate::python::link::LinkMonitor;
use crate::python::options::Options;
use crate::python::players::{Entrant, Loader, Purpose};
use crate::python::rows::{MovePicture, Rows, pictures};
use crate::study::{AuditRow, Audited, Finding, audit_console, audit_player};
use crate::view::fields::{
    WrongMove, {self},
};
use crate::view::text::remarks::FRACTIONS_DROPPED;
use crate::view::text::{self};

pub(super) fn run<G: Game>(kit: &dyn Kit<G>, options: &Options) -> Result<Rows, Failure> {
    kit.check_solvable()?;
    if options.is_on("mistakes")
        && let Err(reason) = kit.check_small()
    {
        return Err(Failure::Input(format!(
            "this game is too large to list the mistakes, so leave that out to have them counted: \
             {reason}"
        )));
    }
    let seats = match options.choice("seat", &[("first", Seat::First), ("second", Seat::Second)])? {
        Some(seat) => vec![seat],
        None => Seat::BOTH.to_vec(),
    };
    let sampling = options.sampling(options.seed()?)?;
    let loader = Loader::new(kit, Purpose::Audit, options, sampling.seed)?;
    let entrants =
        loader.entrants(&Vec::from_iter(options.strategies.iter().flatten().cloned()))?;
    if entrants.is_empty() {
        return Err(Failure::Input("there is no strategy to audit; give at least one".to_owned()));
    }
    for entrant in &entrants {
        if let Entrant::Named(spec) = entrant {
            Player::check_sampling(kit, spec)?;
        }
    }

    let mut players = Vec::new();
    for entrant in &entrants {
        let audited = if let Entrant::Named(spec) = entrant
            && let Some(command) = spec.console()
        {
            let console = options.console()?;
            console.game_in(kit)?;
            let label = &spec.label;
            Audited::Console(audit_console(
                kit,
                label,
                command,
                None,
                &console,
                &seats,
                &LinkMonitor,
            ))
        } else {
            Audited::Strategy(audit_strategy(kit, &loader, entrant, &seats, sampling)?)
        };
        if let Some(error) = audited.error() {
            // Among several, a broken one gets a `failed` row and does not stop the others. So does
            // a console that broke down in play, since its rows have more to tell.
            let was_played =
                audited.rows().iter().any(|row| row.console().is_some_and(|row| row.games > 0));
            if entrants.len() == 1 && !was_played {
                return Err(error.clone().into());
            }
            LinkMonitor.note(&error.to_string());
        }
        players.push(audited);
    }

    let findings: Vec<AuditRow<G>> = players.iter().flat_map(Audited::rows).collect();
    if options.is_on("mistakes") {
        let rows: Vec<_> = findings.iter().copied().flat_map(WrongMove::all_of).collect();
        let view = |shown: &[_]| text::mistakes::wrong_moves(kit, shown, &findings);
        return Ok(Rows::listed(&fields::wrong_moves(kit), &rows, view));
    }
    if findings.iter().filter_map(|row| row.strategy()).any(Finding::lacks_fractions) {
        LinkMonitor.note(FRACTIONS_DROPPED);
    }
    let games = findings.iter().map(|&finding| losing_game(kit, finding)).collect();
    let text = text::audit::findings(kit, &players);
    Ok(Rows::new(&fields::audit_rows(kit), &findings, &text).with_games(games))
}

/// A table or a script that cannot be read gets findings that say so.
fn audit_strategy<G: Game>(
    kit: &dyn Kit<G>,
    loader: &Loader<G>,
    entrant: &Entrant,
    seats: &[Seat],
    sampling: Sampling,
) -> Result<Vec<Finding<G>>, Failure> {
    let player = match entrant {
        Entrant::Named(spec) => match loader.load_named(spec) {
            Ok(player) => player,
            Err(error) => return Ok(Finding::not_loaded(&spec.label, seats, &error)),
        },
        Entrant::Callable { .. } => loader.load(entrant, seats)?,
    };
    loader.in_order(|| Ok(audit_player(&player, kit.starts(), seats, sampling)))
}

/// Empty if there is none.
fn losing_game<G: Game>(kit: &dyn Kit<G>, finding: AuditRow<G>) -> Vec<MovePicture> {
    match finding.losing_game() {
        Some(game) => pictures(kit, game, finding.mistake_ply()),
        None => Vec::new(),
    }
}
