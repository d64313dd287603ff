//! Reads Nim: which of the numbers that a program prints is the heap, and which is its move.

mod exchanges;
mod numbers;
mod other_rules;
mod reading;
mod roles;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use numbers::numbers_in_opening;
use reading::HeapReading;

use super::Learned;
use super::game::ConsoleHeap;
use super::program::Program;
use super::reader::{End, Reader};
use super::transcript::{Stop, Transcript};
use crate::core::game::Seat;

/// How many games have been played blind, each time that we try to understand them.
const BLIND_GAMES: [usize; 3] = [4, 10, 24];
/// The most moves of ours in one of them.
const BLIND_MOVES: usize = 5;

/// The numbers that a total may count up to, how many of them are tried, and in how many games.
const GOALS: RangeInclusive<i64> = 8..=500;
const MOST_GOALS: usize = 6;
const WHOLE_GAMES: usize = 4;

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
        if let Some(reading) = HeapReading::best_for(rules, &transcripts, None) {
            return Ok(Learned { reader: Box::new(reading), transcripts });
        }
    }
    if let Some(reading) = counting_up(rules, program, &mut transcripts) {
        return Ok(Learned { reader: Box::new(reading), transcripts });
    }
    let mut example = transcripts.swap_remove(0);
    if program.pace.is_out_of_time() {
        example.stop = Stop::OutOfTime;
    }
    Err(Box::new(example))
}

/// A total that counts up to a goal is a heap too: what is still to go. The goal is the one number of
/// the opening at which whole games are seen to end.
fn counting_up(
    rules: &ConsoleHeap,
    program: &Program,
    transcripts: &mut Vec<Transcript>,
) -> Option<HeapReading> {
    let numbers = numbers_in_opening(&transcripts[0], None);
    let goals = BTreeSet::from_iter(
        numbers.iter().map(|number| number.value).filter(|value| GOALS.contains(value)),
    );
    let is_followed = |&goal: &i64| HeapReading::best_for(rules, transcripts, Some(goal)).is_some();
    let goals = Vec::from_iter(goals.into_iter().take(MOST_GOALS).filter(is_followed));
    let longest = *goals.last()? as usize;

    let smallest = rules.game.rules().take.from_heap(rules.largest_heap).iter().next()?;
    let whole_games = program.pace.side_by_side(WHOLE_GAMES, |game| {
        Some(program.play(program.heap_for(game), |so_far| {
            let made = so_far.exchanges.len();
            let goes_on = made < 2 || so_far.repeats_prompt(made - 1) && made <= longest;
            goes_on.then(|| vec![smallest.to_string()])
        }))
    });
    transcripts.extend_from_slice(&whole_games);
    let ends_at_the_goal = |reading: &HeapReading| {
        whole_games.iter().all(|game| {
            reading.read(game).is_some_and(|read| {
                // We may have been made to say the number that loses.
                let ours = (read.moves.len() + usize::from(read.seat == Seat::Second)) / 2;
                matches!(read.end, End::Over | End::OverUnseen) && ours + 1 >= game.exchanges.len()
            })
        })
    };
    let readings =
        goals.iter().filter_map(|&goal| HeapReading::best_for(rules, transcripts, Some(goal)));
    let mut readings = readings.filter(ends_at_the_goal);
    let only = readings.next()?;
    if readings.next().is_none() && !whole_games.is_empty() { Some(only) } else { None }
}

/// Whether the game is not worth repeating, for the time that it took.
fn is_costly(game: &Transcript) -> bool {
    game.stop.is_hang() || matches!(game.stop, Stop::NotStarted(_))
}

/// Takes the smallest amounts, which are legal on nearly any heap. They vary, so that what the
/// program repeats of our moves is not mistaken for its own.
fn play_blind(rules: &ConsoleHeap, program: &Program, game: usize) -> Transcript {
    let amounts = rules.game.rules().take.from_heap(rules.largest_heap);
    program.play(program.heap_for(game), |so_far| {
        let made = so_far.exchanges.len();
        let rank = if made == (game + 1) % 3 { 1 } else { 0 };
        let amount = amounts.iter().take(rank + 1).last()?;
        (made < BLIND_MOVES).then(|| vec![amount.to_string()])
    })
}
