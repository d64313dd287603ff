//! Reads Tris: how a program wants a cell typed, and how it draws the board.

mod keyboards;
mod layout;
mod reading;
mod symbols;

use keyboards::Keyboard;
pub(super) use keyboards::ROW_AND_COLUMN;
use reading::BoardReading;

use super::Learned;
use super::program::Program;
use super::transcript::{Stop, Transcript};

/// The keys with which a keyboard is first tried. They are sides, which a program that moves first
/// seldom takes, and it cannot take both.
const FIRST_KEYS: [usize; 2] = [1, 3];

/// Tries each way of typing a cell as a first move, until one makes marks appear where it should.
/// `waiting` is a game in which we have not moved.
pub(super) fn learn(program: &Program, waiting: &Transcript) -> Result<Learned, Box<Transcript>> {
    let mut opening = waiting.clone();
    let keyboards = match &program.options.keys {
        Some(keys) => Keyboard::given(keys),
        None => Keyboard::likeliest_first(&opening.opening),
    };
    let mut best_try = None;
    let at_once = (program.pace.games_at_once() / FIRST_KEYS.len()).max(1);
    for batch in keyboards.chunks(at_once) {
        let first_tries = program.pace.side_by_side(batch.len() * FIRST_KEYS.len(), |index| {
            let keyboard = &batch[index / FIRST_KEYS.len()];
            Some(program.guess(&keyboard.lines(FIRST_KEYS[index % FIRST_KEYS.len()])))
        });
        for (keyboard, tried) in batch.iter().zip(first_tries.chunks(FIRST_KEYS.len())) {
            let Some(marked) = tried.iter().find(|game| symbols::shows_new_mark(game)) else {
                continue;
            };
            best_try.get_or_insert_with(|| marked.clone());
            let other_keys: Vec<usize> = (0..9).filter(|key| !FIRST_KEYS.contains(key)).collect();
            let try_key = |index: usize| Some(program.guess(&keyboard.lines(other_keys[index])));
            let mut transcripts = tried.to_vec();
            transcripts.extend(program.pace.side_by_side(other_keys.len(), try_key));
            let is_guessed = program.options.keys.is_none();
            if let Some(reading) = BoardReading::best_for(keyboard, is_guessed, &transcripts) {
                // The tighter limit on output after a guess is no fault of the program's.
                transcripts.retain(|game| game.stop != Stop::Flooded);
                return Ok(Learned { reader: Box::new(reading), transcripts });
            }
        }
    }
    if program.pace.is_out_of_time() {
        opening.stop = Stop::OutOfTime;
    }
    if let Some(marked) = best_try.filter(|_| opening.stop == Stop::Waiting) {
        return Err(Box::new(marked));
    }
    Err(Box::new(opening))
}
