//! Plays a console until more games would show nothing new. That finds faults, and proves nothing.

mod choices;
mod choose;
mod endings;
mod evidence;
mod ledger;
mod mixed;
mod modes;
mod rounds;
mod tried;

use std::path::Path;

pub(crate) use evidence::{ConsoleEvidence, GamesPlayed};

use self::choices::evidence_of_all;
use self::rounds::Exploration;
use super::game::ConsoleGame;
use super::openings::Openings;
use crate::core::game::Seat;
use crate::core::monitor::Monitor;
use crate::core::text::safe;
use crate::kits::Kit;
use crate::players::command_line::CommandLine;
use crate::players::console::{Program, Stop};
use crate::players::{PlayerError, PlayerOptions};
use crate::text::list;

/// The evidence for each of these seats and each mode that the program showed, or else for each of
/// the seats. The program runs in `folder`, or in our own.
pub(crate) fn play_console(
    kit: &dyn Kit,
    label: &str,
    command: &CommandLine,
    folder: Option<&Path>,
    options: &PlayerOptions,
    seats: &[Seat],
    monitor: &dyn Monitor,
) -> Vec<ConsoleEvidence> {
    let in_each_seat = |error, transcript| ConsoleEvidence::none(seats, error, transcript);
    let rules = match ConsoleGame::new(kit, &options.console) {
        Ok(rules) => rules,
        Err(why) => return in_each_seat(Some(PlayerError::Input(why)), None),
    };
    let mut program =
        match Program::new(label, command, folder, &kit.spell_rules(), options, monitor) {
            Ok(program) => program,
            Err(why) => return in_each_seat(Some(PlayerError::Input(why)), None),
        };
    if let ConsoleGame::Heap(heap) = &rules {
        program.heaps.clone_from(&heap.heaps);
    }
    let Openings { found, unread, .. } = match Openings::find(&rules, &program) {
        Ok(openings) => openings,
        Err(game) if game.stop == Stop::OutOfTime && program.has_asked() => {
            return in_each_seat(None, Some(*game));
        }
        Err(game) => return in_each_seat(Some(program.not_learned(&rules, &game)), Some(*game)),
    };
    if !unread.is_empty() {
        let flags = list(&unread, "or");
        monitor.note(&safe(&format!(
            "{label}: no game against the computer could be followed with {flags}"
        )));
    }

    let (ways, all_learned): (Vec<_>, Vec<_>) = found
        .into_iter()
        .map(|opening| ((opening.program, opening.choices), opening.learned))
        .unzip();
    let mut explored = Vec::new();
    for ((program, choices), learned) in ways.iter().zip(all_learned) {
        explored.push((&choices[..], Exploration::new(kit, &rules, program, seats, learned)));
    }
    // They take turns, so that one which is slow to clear leaves time for the others.
    let mut going_on = Vec::from_iter(explored.iter_mut().map(|(_, exploration)| exploration));
    while !going_on.is_empty() {
        going_on.retain_mut(|exploration| exploration.step());
    }
    let mut all = evidence_of_all(&explored);
    for evidence in &mut all {
        evidence.played.has_unread_choice = !unread.is_empty();
    }
    all
}
