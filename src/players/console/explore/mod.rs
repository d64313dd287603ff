//! Plays a console until more games would show nothing new. That finds faults, and proves nothing.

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

use self::rounds::Exploration;
use super::game::ConsoleGame;
use crate::core::game::Seat;
use crate::core::monitor::Monitor;
use crate::kits::Kit;
use crate::players::command_line::CommandLine;
use crate::players::console::{self, Program, Stop};
use crate::players::{PlayerError, PlayerOptions};
use crate::text::join;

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
    let program = match Program::new(label, command, folder, &kit.spell_rules(), options, monitor) {
        Ok(program) => program,
        Err(why) => return in_each_seat(Some(PlayerError::Input(why)), None),
    };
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
    let mut all = match exploration.evidence() {
        Ok(all) => all,
        Err((error, game)) => in_each_seat(Some(error), Some(game.clone())),
    };
    for evidence in &mut all {
        evidence.read_as = read_as.clone();
    }
    all
}
