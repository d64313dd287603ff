//! Checks a game that the program ended without showing its last move.
//!
//! It is credited with the move that wins or draws, unless the ending looks like something else.

use std::collections::BTreeSet;

use super::ledger::Played;
use crate::core::game::{Outcome, Value};
use crate::players::Transcript;
use crate::players::console::End;

/// A line with fewer letters may be a row of a board.
const FEWEST_LETTERS: usize = 4;

type Lines = BTreeSet<String>;

/// How the games ended whose last move was seen.
#[derive(Default)]
pub(super) struct Endings {
    /// What it says when it has lost, and at no other time.
    concessions: BTreeSet<Lines>,
    has_odd_status: bool,
}

impl Endings {
    pub fn learn(games: &[(&Transcript, Played)]) -> Self {
        let (mut endings, mut others) = (Self::default(), BTreeSet::new());
        for (transcript, game) in games.iter().filter(|(_, game)| game.read.end == End::Over) {
            endings.has_odd_status |= transcript.has_odd_status;
            if game.record.outcome() == Some(Outcome::of(game.read.seat, Value::Loss)) {
                endings.concessions.insert(closing_words(transcript, game));
            } else {
                others.insert(closing_words(transcript, game));
            }
        }
        let is_telling = |words: &Lines| !others.iter().any(|other| words.is_subset(other));
        endings.concessions.retain(|words| !words.is_empty() && is_telling(words));
        endings
    }

    /// Why the program cannot be credited with the end of this game.
    pub fn doubt(&self, transcript: &Transcript, game: &Played) -> Option<&'static str> {
        let words = closing_words(transcript, game);
        if transcript.has_odd_status && !self.has_odd_status {
            Some("it quit with an error status, and its last move could not be seen")
        } else if words.is_empty() {
            Some("it ended without a word, and its last move could not be seen")
        } else if self.concessions.iter().any(|concession| concession.is_subset(&words)) {
            Some("its last move could not be seen, and it ended as it does when it has lost")
        } else {
            None
        }
    }
}

/// The lines that followed our last move, and whose words the game had not shown before.
fn closing_words(transcript: &Transcript, game: &Played) -> Lines {
    let our_moves = game.record.turns().filter(|turn| turn.seat != game.read.seat).count();
    let Some((last, earlier)) = transcript.exchanges.get(..our_moves).and_then(<[_]>::split_last)
    else {
        return Lines::new();
    };
    let before = earlier.iter().map(|exchange| &exchange.shown).chain([&transcript.opening]);
    let usual: Lines = before.flat_map(|shown| shown.lines()).map(letters).collect();
    let is_new =
        |line: &&str| letters(line).len() >= FEWEST_LETTERS && !usual.contains(&letters(line));
    last.shown.lines().filter(is_new).map(|line| line.trim().to_owned()).collect()
}

fn letters(line: &str) -> String {
    line.chars().filter(|symbol| symbol.is_alphabetic()).collect()
}
