//! What playing a console has shown, in one seat and one mode.

use std::fmt;

use super::explore::Exploration;
use super::ledger::{Row, RowName};
use crate::exact::{Fault, Mistake, mistake_among, positions_with};
use crate::game::{Game, Move, Record, Seat, Solver, Turn};
use crate::players::console::End;
use crate::players::{PlayerError, Transcript};
use crate::text::list;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ConsoleVerdict {
    /// It crashed or hung, or was not understood.
    Failed,
    Illegal,
    /// It is beatable, but only in some games, as if in a mode that it does not announce.
    Mixed,
    Beatable,
    /// No fault was found, but not all was tried and read.
    Unfinished,
    NoLossFound,
}

pub(crate) struct ConsoleFinding<G: Game> {
    pub label: String,
    pub seat: Seat,
    /// The words by which it announced a mode.
    pub mode: Option<String>,
    pub verdict: ConsoleVerdict,
    /// The share of what can be tried that was tried. `None` if it was not understood.
    pub coverage: Option<f64>,
    pub games: u64,
    pub unread_games: u64,
    /// Why one of those could not be read.
    pub why_unread: Option<&'static str>,
    /// A sign that it plays by other rules.
    pub doubt: Option<String>,
    /// What was guessed, as options.
    pub read_as: Option<String>,
    /// Why it failed, if it did.
    pub error: Option<PlayerError>,
    /// The losing or illegal game, or the moves up to a crash or a hang.
    pub game: Option<Record<G>>,
    pub mistake_ply: Option<usize>,
    /// Of that game, or else of one that could not be read.
    pub transcript: Option<Transcript>,
    /// In ascending order of the positions' codes, as is `observed`.
    pub mistakes: Vec<Mistake<G>>,
    /// Its moves in each position, and how often it made each.
    pub observed: Vec<(G::Position, Vec<(Move, u64)>)>,
}

impl<G: Game> ConsoleFinding<G> {
    /// The findings where no game was read. Without an error, the budget ran out first.
    pub(super) fn unjudged(
        label: &str,
        seats: &[Seat],
        error: Option<PlayerError>,
        transcript: Option<Transcript>,
    ) -> Vec<Self> {
        let finding = |&seat| Self {
            label: label.to_owned(),
            seat,
            mode: None,
            verdict: if error.is_some() {
                ConsoleVerdict::Failed
            } else {
                ConsoleVerdict::Unfinished
            },
            coverage: error.is_none().then_some(0.0),
            games: 0,
            unread_games: 0,
            why_unread: None,
            doubt: None,
            read_as: None,
            error: error.clone(),
            game: None,
            mistake_ply: None,
            transcript: transcript.clone(),
            mistakes: Vec::new(),
            observed: Vec::new(),
        };
        seats.iter().map(finding).collect()
    }

    pub fn is_clean(&self) -> bool {
        self.verdict == ConsoleVerdict::NoLossFound
    }

    /// In how many positions it made a bad move, and in how many an illegal one.
    pub fn mistake_counts(&self) -> (u64, u64) {
        let bad = positions_with(&self.mistakes, |fault| fault != Fault::Illegal);
        (bad, positions_with(&self.mistakes, |fault| fault == Fault::Illegal))
    }

    /// The turn of the game at which it went wrong, and what it should have done there.
    pub fn fatal_mistake(&self) -> Option<(Turn<G>, &Mistake<G>)> {
        let turn = self.game.as_ref()?.turns().nth(self.mistake_ply? - 1)?;
        let mistake = self.mistakes.iter().find(|mistake| mistake.position == turn.position)?;
        Some((turn, mistake))
    }
}

impl<G: Game> Exploration<'_, G> {
    /// The error says why no verdict can be trusted, and comes with a game that shows it.
    pub(super) fn findings(
        &self,
        label: &str,
    ) -> Result<Vec<ConsoleFinding<G>>, (PlayerError, &Transcript)> {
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
        let mut findings = Vec::new();
        for (name, row) in self.rows() {
            let mut finding = self.finding(label, name, row);
            finding.doubt = other_rules.as_ref().map(|signs| signs.advice.clone());
            findings.push(finding);
        }
        if findings.is_empty() {
            let why = format!(
                "it never moved {}; leave out --seat, or choose who begins with --answers",
                list(self.seats, "or")
            );
            return Err(refusal(&why, None));
        }
        Ok(findings)
    }

    fn why_unread(&self, game: usize) -> &'static str {
        match self.ledger.games[game].as_ref().map(|game| game.read.end) {
            Some(End::Unread(why)) => why,
            _ => "its opening does not show how the game begins",
        }
    }

    fn finding(&self, label: &str, name: &RowName, row: &Row<G>) -> ConsoleFinding<G> {
        let ledger = &self.ledger;
        let coverage = ledger.coverage(name);
        let unread = Vec::from_iter(row.unread.iter().chain(&ledger.unread_openings).copied());
        let breakdown = row.breakdown.or(ledger.broken_opening_of(name));
        let (verdict, shown) = if breakdown.is_some() {
            (ConsoleVerdict::Failed, breakdown)
        } else if row.illegal.is_some() {
            (ConsoleVerdict::Illegal, row.illegal)
        } else if row.loss.is_some() && self.is_mixed(&name.mode) {
            (ConsoleVerdict::Mixed, row.loss)
        } else if row.loss.is_some() {
            (ConsoleVerdict::Beatable, row.loss)
        } else if coverage < 1.0 || !unread.is_empty() || row.has_erred {
            (ConsoleVerdict::Unfinished, None)
        } else {
            (ConsoleVerdict::NoLossFound, None)
        };

        let mut solver = Solver::<G>::new();
        let game = shown.and_then(|game| Some(ledger.games[game].as_ref()?.record.clone()));
        let fatal_turn = game.as_ref().and_then(|game| solver.fatal_turn(game, name.seat));
        let (mut mistakes, mut observed) = (Vec::new(), Vec::new());
        for (position, counts) in row.observed.values() {
            let moves = counts.keys().copied();
            mistakes.extend(mistake_among(*position, moves, |position| solver.value(position)));
            observed.push((*position, Vec::from_iter(counts.clone())));
        }
        ConsoleFinding {
            label: label.to_owned(),
            seat: name.seat,
            mode: name.mode.clone(),
            verdict,
            coverage: Some(coverage),
            games: row.games as u64,
            unread_games: unread.len() as u64,
            why_unread: unread.first().map(|&game| self.why_unread(game)),
            doubt: None,
            read_as: None,
            error: breakdown.map(|game| self.program.breakdown(&self.transcripts[game])),
            game,
            mistake_ply: fatal_turn.filter(|_| breakdown.is_none()).map(|turn| turn.ply),
            transcript: shown
                .or(unread.first().copied())
                .map(|game| self.transcripts[game].clone()),
            mistakes,
            observed,
        }
    }
}

impl fmt::Display for ConsoleVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Failed => "failed",
            Self::Illegal => "illegal",
            Self::Mixed => "mixed",
            Self::Beatable => "beatable",
            Self::Unfinished => "unfinished",
            Self::NoLossFound => "no-loss-found",
        })
    }
}
