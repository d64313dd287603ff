//! The modes that a program announces, such as `smart` and `stupid`.
//!
//! No word is known beforehand. A mode shows as words that some games have and others lack,
//! whoever moves first: either in the opening, or in every exchange of the game.

use std::collections::{BTreeMap, BTreeSet};

use crate::core::game::Seat;
use crate::players::Transcript;
use crate::text::{clipped, join, safe};

/// More variety than this is chatter, such as a random greeting.
const MOST_MODES: usize = 4;
/// The fewest games in a seat, for its words to count as varying or not.
const FEWEST_GAMES: usize = 8;
const LONGEST_NAME: usize = 40;

/// In a line with one of these, a number or a single letter may name the mode.
const MODE_WORDS: [&str; 8] =
    ["mode", "modo", "modalità", "modus", "level", "livello", "nivel", "difficulty"];

type Words = BTreeSet<String>;

#[derive(Default)]
pub(super) struct Modes {
    /// The words that tell modes apart. There are none if the program has no modes.
    in_opening: Words,
    in_exchanges: Words,
}

impl Modes {
    /// Each game comes with the program's seat.
    pub fn learn(games: &[(Seat, &Transcript)]) -> Self {
        let openings = games.iter().map(|&(seat, game)| (seat, words_in(&game.opening)));
        let in_opening = varying(&openings.collect::<Vec<_>>());
        if !in_opening.is_empty() {
            return Self { in_opening, in_exchanges: Words::new() };
        }

        let (mut throughout, mut passing) = (Vec::new(), Words::new());
        for &(seat, game) in games {
            // The last exchange has the closing words.
            let Some((_, exchanges @ [_, _, ..])) = game.exchanges.split_last() else { continue };
            let each: Vec<Words> =
                exchanges.iter().map(|exchange| words_in(&exchange.shown)).collect();
            let is_in_all = |word: &String| each.iter().all(|words| words.contains(word));
            let (always, at_times): (Words, Words) =
                each.iter().flatten().cloned().partition(is_in_all);
            passing.extend(at_times);
            throughout.push((seat, always));
        }
        for (_, words) in &mut throughout {
            words.retain(|word| !passing.contains(word));
        }
        Self { in_opening, in_exchanges: varying(&throughout) }
    }

    /// Whether each mode has a range of starts to itself, as "a short game" and "a long game" have. Those
    /// are no modes. Each game comes with the code of its start.
    pub fn follow_from_the_start<'a>(
        &self,
        games: impl Iterator<Item = (u64, &'a Transcript)>,
    ) -> bool {
        let mut ranges: BTreeMap<String, (u64, u64)> = BTreeMap::new();
        for (start, game) in games {
            if let Some(Some(mode)) = self.of(game, true) {
                let (lowest, highest) = ranges.entry(mode).or_insert((start, start));
                (*lowest, *highest) = (start.min(*lowest), start.max(*highest));
            }
        }
        let in_order = Vec::from_iter(BTreeSet::from_iter(ranges.values()));
        in_order.len() == ranges.len()
            && ranges.len() > 1
            && in_order.windows(2).all(|pair| pair[0].1 < pair[1].0)
    }

    /// The game's mode, which is `Some(None)` if the program has none, and `None` if the game has
    /// not shown it. `has_replied` says whether the program has answered a move of ours.
    pub fn of(&self, game: &Transcript, has_replied: bool) -> Option<Option<String>> {
        let (telling, text) = if !self.in_opening.is_empty() {
            (&self.in_opening, &game.opening)
        } else if !self.in_exchanges.is_empty() {
            (&self.in_exchanges, &game.exchanges.first().filter(|_| has_replied)?.shown)
        } else {
            return Some(None);
        };
        let mut shown: Vec<String> = Vec::new();
        for word in words_in_order(text) {
            if telling.contains(&word) && !shown.contains(&word) {
                shown.push(word);
            }
        }
        let name =
            if shown.is_empty() { format!("not {}", join(telling, " ")) } else { join(shown, " ") };
        Some(Some(safe(&clipped(&name, LONGEST_NAME))))
    }
}

/// The words that some games have and others lack, in each seat, if they make a few modes.
fn varying(games: &[(Seat, Words)]) -> Words {
    let mut in_every_seat: Option<Words> = None;
    for seat in Seat::BOTH {
        let in_seat = Vec::from_iter(games.iter().filter(|(other, _)| *other == seat));
        if in_seat.len() < FEWEST_GAMES {
            continue;
        }
        let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
        for word in in_seat.iter().flat_map(|(_, words)| words) {
            *counts.entry(word).or_default() += 1;
        }
        counts.retain(|_, &mut count| (2..=in_seat.len() - 2).contains(&count));
        let here: Words = counts.into_keys().cloned().collect();
        in_every_seat = Some(in_every_seat.map_or(here.clone(), |earlier| &earlier & &here));
    }
    let telling = in_every_seat.unwrap_or_default();
    let modes = BTreeSet::from_iter(games.iter().map(|(_, words)| words & &telling));
    if modes.len() <= MOST_MODES { telling } else { Words::new() }
}

fn words_in(text: &str) -> Words {
    words_in_order(text).into_iter().collect()
}

/// In lower case. It leaves out marks, numbers, and what a number counts, which may be a plural.
fn words_in_order(text: &str) -> Vec<String> {
    let is_number = |word: &str| word.contains(|symbol: char| symbol.is_numeric());
    let mut kept = Vec::new();
    for line in text.to_lowercase().lines() {
        let mut before = "";
        for clause in line.split(|symbol: char| !symbol.is_alphanumeric() && symbol != ' ') {
            for (index, word) in clause.split_whitespace().enumerate() {
                let is_marks = word.chars().all(|symbol| "xo".contains(symbol));
                let is_plain = word.chars().count() > 1 && !is_marks && !is_number(word);
                let is_counted = index > 0 && is_number(before);
                if (is_plain && !is_counted) || MODE_WORDS.contains(&before) {
                    kept.push(word.to_owned());
                }
                before = word;
            }
        }
    }
    kept
}
