//! Audits of consoles. Playing finds faults, and proves nothing.

mod choose;
mod clock;
mod endings;
mod explore;
mod finding;
mod judge;
mod ledger;
mod mixed;
mod modes;
mod need;
mod tried;

use std::path::Path;

use explore::Exploration;
pub(crate) use finding::ConsoleFinding;

use crate::core::game::{Game, Seat};
use crate::core::monitor::Monitor;
use crate::kits::Kit;
use crate::players::console::{
    Program, Stop, {self},
};
use crate::players::{CommandLine, ConsoleOptions, PlayerError};
use crate::text::join;

/// One finding for each of these seats and each mode that the program showed, or else for each of
/// the seats. The program runs in `folder`, or in our own.
pub(crate) fn audit_console<G: Game>(
    kit: &dyn Kit<G>,
    label: &str,
    command: &CommandLine,
    folder: Option<&Path>,
    options: &ConsoleOptions,
    seats: &[Seat],
    monitor: &dyn Monitor,
) -> Vec<ConsoleFinding<G>> {
    let in_each_seat =
        |error, transcript| ConsoleFinding::unjudged(label, seats, error, transcript);
    let rules = match options.game_in(kit) {
        Ok(rules) => rules,
        Err(why) => return in_each_seat(Some(PlayerError::Input(why)), None),
    };
    let program = Program::new(label, command, folder, &kit.spell_rules(), options, monitor);
    let learned = match console::learn(&rules, &program) {
        Ok(learned) => learned,
        Err(game) if game.stop == Stop::OutOfTime && program.has_asked() => {
            return in_each_seat(None, Some(*game));
        }
        Err(game) => return in_each_seat(Some(program.not_learned(&rules, &game)), Some(*game)),
    };

    let mut exploration = Exploration::new(kit, &rules, &program, seats, learned);
    exploration.run();
    let guesses =
        [program.guessed_answers(&exploration.transcripts[0]), exploration.reader.read_as()];
    let read_as = Some(join(guesses.into_iter().flatten(), " ")).filter(|flags| !flags.is_empty());
    let mut findings = match exploration.findings(label) {
        Ok(findings) => findings,
        Err((error, game)) => in_each_seat(Some(error), Some(game.clone())),
    };
    for finding in &mut findings {
        finding.read_as = read_as.clone();
    }
    findings
}
