//! From the games that were played to a verdict for each row.

use super::explore::Exploration;
use super::finding::ConsoleFinding;
use super::ledger::{Row, RowName};
use crate::core::exact::{Verdict, mistake_among};
use crate::core::game::{Game, Solver};
use crate::players::console::End;
use crate::players::{PlayerError, Transcript};
use crate::text::list;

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
            (Verdict::Failed, breakdown)
        } else if row.illegal.is_some() {
            (Verdict::Illegal, row.illegal)
        } else if row.loss.is_some() && G::COUNTS_DOWN && self.gathering(&name.mode).is_mixed() {
            (Verdict::Mixed, row.loss)
        } else if row.loss.is_some() {
            (Verdict::Beatable, row.loss)
        } else if coverage < 1.0 || !unread.is_empty() || row.has_erred {
            (Verdict::Unfinished, None)
        } else {
            (Verdict::NoLossFound, None)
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
