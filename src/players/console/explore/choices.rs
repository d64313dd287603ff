//! Puts together the evidence from each way through a program's questions.
//!
//! A choice of mark or of seat makes no row of its own: each seat shows the worst that was found in
//! it. Any other choice is a mode.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::ConsoleEvidence;
use super::rounds::Exploration;
use crate::core::game::Seat;
use crate::players::console::openings::Choice;
use crate::text::{clipped, join, safe};

const LONGEST_LABEL: usize = 40;

type Explored<'a> = (&'a [Choice], Exploration<'a>);

pub(super) fn evidence_of_all(explored: &[Explored]) -> Vec<ConsoleEvidence> {
    let has_a_wanted_seat = |(_, exploration): &&Explored| exploration.rows().next().is_some();
    let mut wanted = Vec::from_iter(explored.iter().filter(has_a_wanted_seat));
    if wanted.is_empty() {
        wanted.push(&explored[0]);
    }
    let mut rows: BTreeMap<(Option<String>, Seat), ConsoleEvidence> = BTreeMap::new();
    for (choices, exploration) in wanted {
        let levels = (0..choices.len()).filter(|&index| is_a_mode(&choices[..=index], explored));
        let levels = Vec::from_iter(levels.map(|index| name_of(&choices[index])));
        for mut evidence in evidence_of(exploration) {
            let mode = join(levels.iter().chain(&evidence.mode), ", ");
            evidence.mode = Some(mode).filter(|mode| !mode.is_empty());
            let program = exploration.program;
            evidence.played.has_chosen_answers =
                !choices.is_empty() || program.asks_for_heap() && !program.options.asks_for_heap();
            let name = (evidence.mode.clone(), evidence.seat);
            if rows.get(&name).is_none_or(|other| evidence.merit() < other.merit()) {
                rows.insert(name, evidence);
            }
        }
    }
    rows.into_values().collect()
}

fn evidence_of(exploration: &Exploration) -> Vec<ConsoleEvidence> {
    let guesses = [
        exploration.program.guessed_answers(&exploration.transcripts[0]),
        exploration.reader.read_as(),
    ];
    let read_as = Some(join(guesses.into_iter().flatten(), " ")).filter(|flags| !flags.is_empty());
    let mut all = exploration.evidence().unwrap_or_else(|(error, game)| {
        ConsoleEvidence::none(exploration.seats, Some(error), Some(game.clone()))
    });
    for evidence in &mut all {
        evidence.read_as = read_as.clone();
    }
    all
}

/// Whether the last of these choices is neither of the mark, nor one that settles who begins.
fn is_a_mode(choices: &[Choice], explored: &[Explored]) -> bool {
    let (last, earlier) = choices.split_last().expect("there is a choice");
    let mut seats_by_answer: BTreeMap<&str, BTreeSet<Seat>> = BTreeMap::new();
    for (other, exploration) in explored {
        if let Some([choice, ..]) = other.strip_prefix(earlier) {
            let seats = exploration.ledger.rows.keys().map(|name| name.seat);
            seats_by_answer.entry(&choice.offer.answer).or_default().extend(seats);
        }
    }
    let settles = |seat| seats_by_answer.values().any(|seats| seats.iter().eq([&seat]));
    !(last.question.is_for_the_mark() || settles(Seat::First) && settles(Seat::Second))
}

/// `2. Hard`, or `y (Play on hard)`.
fn name_of(choice: &Choice) -> String {
    let (answer, label) = (&choice.offer.answer, clipped(&choice.offer.label, LONGEST_LABEL));
    let is_own =
        choice.question.offers.iter().filter(|offer| offer.label == choice.offer.label).count()
            == 1;
    let stands_alone = is_own && label.contains(answer);
    safe(&if stands_alone {
        label
    } else if label.is_empty() {
        answer.clone()
    } else {
        format!("{answer} ({label})")
    })
}
