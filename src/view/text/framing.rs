//! What stands over a result, and what a reader must know before trusting it.

use crate::core::agent::Sampling;
use crate::core::game::Outcome;
use crate::kits::Setting;
use crate::study::Pairing;
use crate::text::{bold, counted, paragraph};

/// `Nim`, or under other rules `Nim (take=1..3 last=wins)`.
pub(crate) fn game_and_rules(setting: &Setting) -> String {
    if setting.has_classic_rules {
        return setting.game.title.to_owned();
    }
    format!("{} ({})", setting.game.title, setting.rules)
}

/// `Nim, heaps 10 to 100`, or `Tris`.
pub(crate) fn game_and_starts(setting: &Setting) -> String {
    let (game, starts) = (game_and_rules(setting), &setting.starts);
    if starts.parts.is_empty() {
        return game;
    }
    format!("{game}, {} {}", starts.noun, starts.in_words("and"))
}

/// The game, its starts and the two players.
pub(super) fn heading(pairing: &Pairing) -> String {
    heading_with(&game_and_starts(&pairing.setting), pairing)
}

/// The heading of rows that each have a start of their own.
pub(super) fn heading_without_starts(pairing: &Pairing) -> String {
    heading_with(&game_and_rules(&pairing.setting), pairing)
}

fn heading_with(game: &str, Pairing { first, second, .. }: &Pairing) -> String {
    paragraph(&bold(&format!("{game}: {first} (first) v {second} (second)")))
}

/// The start of a row that has only one.
pub(super) fn start(pairing: &Pairing) -> String {
    pairing.start.as_ref().map(ToString::to_string).unwrap_or_default()
}

pub(super) fn outcome_name(outcome: Outcome) -> String {
    outcome.to_string().replace('-', " ")
}

pub(crate) const WORST_CASE_ERRS_LOW: &str = "Where its moves vary, the worst case may err low: the \
    opponent learns from half of the sample, and is scored on the rest. More --samples bring it closer.";

/// The warning that goes with every result for an agent.
pub(super) fn sample_caveat(sampling: Option<Sampling>) -> String {
    let Some(Sampling { samples, seed }) = sampling else { return String::new() };
    paragraph(&format!(
        "This rests on a sample of {} per position (seed {seed}), so a rarer move \
         may have been missed.",
        counted(samples, "answer")
    ))
}
