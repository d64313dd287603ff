//! What playing a console has shown, in each seat and mode.

use super::ledger::{Row, RowName};
use super::rounds::Exploration;
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Record, Seat};
use crate::players::console::End;
use crate::players::{PlayerError, Transcript};
use crate::text::list;

/// Moves in ascending order, each with how often it was made.
type MoveCounts = Vec<(Move, u64)>;

pub(crate) struct ConsoleEvidence {
    /// The words by which it offered or announced a mode.
    pub mode: Option<String>,
    pub seat: Seat,
    /// What was guessed, as options.
    pub read_as: Option<String>,
    /// Why it failed, if it did.
    pub error: Option<PlayerError>,
    /// The moves up to a crash or a hang; else a game to an illegal move; else a loss from a position
    /// that was not lost.
    pub game: Option<Record<AnyGame>>,
    pub played: GamesPlayed,
}

#[derive(Default)]
pub(crate) struct GamesPlayed {
    /// The share of what can be tried that was tried. `None` if it was not understood.
    pub coverage: Option<f64>,
    pub games: u64,
    pub unread_games: u64,
    /// Why one of those could not be read.
    pub why_unread: Option<&'static str>,
    /// Whether it has made a move that loses, even if we then did not win.
    pub has_erred: bool,
    /// Whether it has lost, and its errors gather in whole games.
    pub is_mixed: bool,
    /// Whether we chose answers for it, among several or for its heap.
    pub has_chosen_answers: bool,
    /// Whether some answer that it offers led to no game that could be read.
    pub has_unread_choice: bool,
    /// A sign that it plays by other rules.
    pub doubt: Option<String>,
    /// Of the game that shows a fault, or else of one that could not be read.
    pub transcript: Option<Transcript>,
    /// Its moves in each position, in ascending order of the positions' codes.
    pub observed: Vec<(Position, MoveCounts)>,
}

impl ConsoleEvidence {
    /// For each seat, where no game was read. Without an error, the budget ran out first.
    pub(super) fn none(
        seats: &[Seat],
        error: Option<PlayerError>,
        transcript: Option<Transcript>,
    ) -> Vec<Self> {
        let coverage = if error.is_none() { Some(0.0) } else { None };
        let in_seat = |&seat| Self {
            mode: None,
            seat,
            read_as: None,
            error: error.clone(),
            game: None,
            played: GamesPlayed {
                coverage,
                transcript: transcript.clone(),
                ..GamesPlayed::default()
            },
        };
        seats.iter().map(in_seat).collect()
    }

    /// It is lower, the worse the games went.
    pub(super) fn merit(&self) -> impl Ord + use<> {
        let is_legal = self.game.as_ref().is_none_or(|game| game.last_position().is_some());
        let is_complete = self.played.coverage == Some(1.0) && self.played.unread_games == 0;
        (self.error.is_none(), is_legal, self.game.is_none(), is_complete && !self.played.has_erred)
    }
}

impl Exploration<'_> {
    /// The error says why no verdict can be trusted, and comes with a game that shows it.
    pub(super) fn evidence(&self) -> Result<Vec<ConsoleEvidence>, (PlayerError, &Transcript)> {
        let refusal = |why: &str, game: Option<usize>| {
            let transcript = &self.transcripts[game.unwrap_or(self.transcripts.len() - 1)];
            (self.program.not_understood(why, transcript), transcript)
        };
        let unread = self.ledger.unread_example();
        let other_rules = self.other_rules();
        if let Some(signs) = other_rules.as_ref().filter(|signs| signs.forbids_verdict) {
            return Err(refusal(&signs.advice, unread));
        }
        if self.ledger.is_mostly_unread() {
            let why = unread.map_or("", |game| self.why_unread(game));
            let advice = self.program.advice(self.rules);
            return Err(refusal(&format!("in most games, {why}. {advice}"), unread));
        }
        let mut all = Vec::new();
        for (name, row) in self.rows() {
            let mut evidence = self.evidence_in(name, row);
            evidence.played.doubt = other_rules.as_ref().map(|signs| signs.advice.clone());
            all.push(evidence);
        }
        if all.is_empty() {
            let why = format!(
                "it never moved {}; leave out --seat, or choose who begins with --answers",
                list(self.seats, "or")
            );
            return Err(refusal(&why, None));
        }
        Ok(all)
    }

    fn why_unread(&self, game: usize) -> &'static str {
        match self.ledger.games[game].as_ref().map(|game| game.read.end) {
            Some(End::Unread(why)) => why,
            _ => "its opening does not show how the game begins",
        }
    }

    fn evidence_in(&self, name: &RowName, row: &Row) -> ConsoleEvidence {
        let ledger = &self.ledger;
        let unread = Vec::from_iter(row.unread.iter().chain(&ledger.unread_openings).copied());
        let breakdown = row.breakdown.or(ledger.broken_opening_of(name));
        let shown = breakdown.or(row.illegal).or(row.loss);
        let may_be_mixed = row.loss.is_some() && self.kit.starts().count_down();
        let observed = row.observed.values();

        ConsoleEvidence {
            mode: name.mode.clone(),
            seat: name.seat,
            read_as: None,
            error: breakdown.map(|game| self.program.breakdown(&self.transcripts[game])),
            game: shown.and_then(|game| Some(ledger.games[game].as_ref()?.record.clone())),
            played: GamesPlayed {
                has_chosen_answers: false,
                has_unread_choice: false,
                coverage: Some(ledger.coverage(name)),
                games: row.games as u64,
                unread_games: unread.len() as u64,
                why_unread: unread.first().map(|&game| self.why_unread(game)),
                has_erred: row.has_erred,
                is_mixed: may_be_mixed && self.gathering(&name.mode).is_mixed(),
                doubt: None,
                transcript: shown
                    .or(unread.first().copied())
                    .map(|game| self.transcripts[game].clone()),
                observed: observed
                    .map(|(position, counts)| (*position, Vec::from_iter(counts.clone())))
                    .collect(),
            },
        }
    }
}
