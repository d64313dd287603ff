//! Reads Nim: which of the numbers that a program prints is the heap, and which is its move.

mod exchanges;
mod numbers;
mod other_rules;
mod reading;
mod roles;

use reading::HeapReading;

use super::Learned;
use super::game::ConsoleHeap;
use super::program::Program;
use super::transcript::{Stop, Transcript};

/// How many games have been played blind, each time that we try to understand them.
const BLIND_GAMES: [usize; 3] = [4, 10, 24];
/// The most moves of ours in one of them.
const BLIND_MOVES: usize = 5;

/// Plays a few games without knowing the heap, and then looks for a reading that explains them.
pub(super) fn learn(rules: &ConsoleHeap, program: &Program) -> Result<Learned, Box<Transcript>> {
    let mut transcripts = vec![play_blind(rules, program, 0)];
    for total in BLIND_GAMES {
        let played = transcripts.len();
        let never_asks = transcripts[0].typed.is_empty() && is_costly(&transcripts[0]);
        let costly = transcripts.iter().filter(|game| is_costly(game)).count();
        if never_asks || (played > 1 && costly == played) {
            break;
        }
        let play = |index| Some(play_blind(rules, program, played + index));
        transcripts.extend(program.pace.side_by_side(total - played, play));
        if let Some(reading) = HeapReading::best_for(rules, &transcripts) {
            return Ok(Learned { reader: Box::new(reading), transcripts });
        }
    }
    let mut example = transcripts.swap_remove(0);
    if program.pace.is_out_of_time() {
        example.stop = Stop::OutOfTime;
    }
    Err(Box::new(example))
}

/// Whether the game is not worth repeating, for the time that it took.
fn is_costly(game: &Transcript) -> bool {
    game.stop.is_hang() || matches!(game.stop, Stop::NotStarted(_))
}

/// Takes the smallest amounts, which are legal on nearly any heap. They vary, so that what the
/// program repeats of our moves is not mistaken for its own.
fn play_blind(rules: &ConsoleHeap, program: &Program, game: usize) -> Transcript {
    let amounts = rules.game.rules().take.from_heap(rules.largest_heap);
    // From the middle of the heaps upwards, where games are long enough to learn from.
    let upper_heaps = &rules.heaps[rules.heaps.len() / 2..];
    let heap = program.options.asks_for_heap().then(|| upper_heaps[game % upper_heaps.len()]);
    program.play(heap, |so_far| {
        let made = so_far.exchanges.len();
        let rank = if made == (game + 1) % 3 { 1 } else { 0 };
        let amount = amounts.iter().take(rank + 1).last()?;
        (made < BLIND_MOVES).then(|| vec![amount.to_string()])
    })
}
