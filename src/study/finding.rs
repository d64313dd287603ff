//! The verdict on one player in one seat, with its witness and its figures.
//!
//! Every verdict of `audit`, `report` and `grade` is made here.

use crate::core::agent::Sampling;
use crate::core::any_game::AnyGame;
use crate::core::exact::{
    Audit, Chance, Choices, MissedWin, Mistake, MistakeCounts, Verdict, mistake_among,
    mistake_at_ply,
};
use crate::core::game::{Record, Seat, Solver, Turn};
use crate::core::strategy::Choice;
use crate::players::console::{ConsoleEvidence, GamesPlayed};
use crate::players::{Knowledge, PlayerError};

pub(crate) struct Finding {
    pub label: String,
    /// Where a program has several: the words by which it announces or offers this one, or its function.
    pub mode: Option<String>,
    pub seat: Seat,
    pub verdict: Verdict,
    pub basis: Basis,
    /// What was guessed about a script, a table or a console, as options.
    pub read_as: Option<String>,
    /// Why the verdict is `failed`.
    pub error: Option<PlayerError>,
    /// A game that shows the verdict: a loss, an illegal move, or the moves up to a crash or a hang.
    pub game: Option<Record<AnyGame>>,
    /// The ply of that game at which it moved illegally or threw the game away.
    pub mistake_ply: Option<usize>,
    /// In ascending order of the positions' codes. In a large game, only that of the losing game.
    pub mistakes: Vec<Mistake<AnyGame>>,
    /// `None` if its play was not judged.
    pub counts: Option<MistakeCounts>,
    pub missed_win: Option<MissedWin<AnyGame>>,
    /// What it does wherever it was seen. It is empty in a large game.
    pub choices: Choices,
    /// As in an [`Audit`]. A console has neither.
    pub worst_case_loss: Option<Chance>,
    pub avoidable_loss: Option<Chance>,
}

/// How its moves are known.
pub(crate) enum Basis {
    /// By its chances in each position.
    Chances(Knowledge),
    /// It is a console, and whole games were played with it.
    Played(Box<GamesPlayed>),
}

impl Finding {
    /// With no error yet, and nothing known of its play.
    fn unjudged(label: &str, seat: Seat, basis: Basis) -> Self {
        Self {
            label: label.to_owned(),
            mode: None,
            seat,
            verdict: Verdict::Failed,
            basis,
            read_as: None,
            error: None,
            game: None,
            mistake_ply: None,
            mistakes: Vec::new(),
            counts: None,
            missed_win: None,
            choices: Choices::default(),
            worst_case_loss: None,
            avoidable_loss: None,
        }
    }

    pub(super) fn failed(label: &str, seat: Seat, basis: Basis, error: PlayerError) -> Self {
        Self { error: Some(error), ..Self::unjudged(label, seat, basis) }
    }

    /// The same player and seat, once it has turned out that its answers cannot be trusted.
    pub fn with_failure(&self, error: PlayerError) -> Self {
        let knowledge = self.knowledge().unwrap_or(Knowledge::Exact);
        let failed = Self::failed(&self.label, self.seat, Basis::Chances(knowledge), error);
        Self { read_as: self.read_as.clone(), ..failed }
    }

    /// From a search through every reply to its moves.
    pub(super) fn of_audit(label: &str, seat: Seat, basis: Basis, audit: Audit<AnyGame>) -> Self {
        let verdict = match basis {
            Basis::Chances(Knowledge::Exact) => audit.verdict,
            // Asking a program cannot show that it is unbeatable.
            _ => audit.verdict.min(Verdict::NoLossFound),
        };
        Self {
            verdict,
            counts: Some(audit.counts),
            missed_win: audit.missed_win,
            choices: audit.choices,
            game: audit.losing_game,
            mistake_ply: audit.mistake_ply,
            mistakes: audit.mistakes,
            worst_case_loss: Some(audit.worst_case_loss),
            avoidable_loss: audit.avoidable_loss,
            ..Self::unjudged(label, seat, basis)
        }
    }

    /// From the games that a console played.
    pub(super) fn of_console(label: &str, evidence: ConsoleEvidence) -> Self {
        let ConsoleEvidence { mode, seat, read_as, error, game, played } = evidence;
        let is_complete = played.coverage == Some(1.0) && played.unread_games == 0;
        let verdict = match &game {
            _ if error.is_some() => Verdict::Failed,
            Some(game) if game.last_position().is_none() => Verdict::Illegal,
            Some(_) if played.is_mixed => Verdict::Mixed,
            Some(_) => Verdict::Beatable,
            None if is_complete && !played.has_erred => Verdict::NoLossFound,
            None => Verdict::Unfinished,
        };

        let mut solver = Solver::<AnyGame>::new();
        let (mut mistakes, mut missed, mut choices) = (Vec::new(), Vec::new(), Choices::default());
        for (position, counts) in &played.observed {
            let moves = counts.iter().map(|&(chosen, _)| chosen);
            missed.extend(MissedWin::among(*position, moves.clone()));
            choices.0.insert(position.code(), Choice::computed(counts.iter().copied()));
            mistakes.extend(mistake_among(*position, moves, |position| solver.value(position)));
        }
        let (missed_wins, missed_win) = MissedWin::count(missed.into_iter());
        let fatal_turn = match &game {
            Some(game) if error.is_none() => solver.fatal_turn(game, seat),
            _ => None,
        };
        Self {
            mode,
            verdict,
            read_as,
            error,
            game,
            mistake_ply: fatal_turn.map(|turn| turn.ply),
            counts: played.coverage.map(|_| MistakeCounts::of(&mistakes, missed_wins)),
            missed_win,
            choices,
            mistakes,
            ..Self::unjudged(label, seat, Basis::Played(Box::new(played)))
        }
    }

    /// `None` for a console.
    pub fn knowledge(&self) -> Option<Knowledge> {
        if let Basis::Chances(knowledge) = self.basis { Some(knowledge) } else { None }
    }

    pub fn sampling(&self) -> Option<Sampling> {
        self.knowledge()?.sampling()
    }

    /// Whether it says anything of the player's play. A program that was not read has said nothing.
    pub fn is_judged(&self) -> bool {
        // Before any game is read, even a crash may come from what we typed.
        let has_played = self.played().is_none_or(|played| played.games > 0);
        self.error.as_ref().is_none_or(|error| has_played && error.failure().is_a_fault())
    }

    pub fn played(&self) -> Option<&GamesPlayed> {
        if let Basis::Played(played) = &self.basis { Some(played) } else { None }
    }

    /// A game that it loses, or that ends in an illegal move.
    pub fn losing_game(&self) -> Option<&Record<AnyGame>> {
        self.game.as_ref().filter(|_| self.error.is_none())
    }

    /// A game up to a crash or a hang.
    pub fn failure_game(&self) -> Option<&Record<AnyGame>> {
        self.game.as_ref().filter(|_| self.error.is_some())
    }

    /// The turn of its game at which it went wrong, and what it should have done there.
    pub fn fatal_mistake(&self) -> Option<(Turn<AnyGame>, &Mistake<AnyGame>)> {
        mistake_at_ply(self.game.as_ref()?, self.mistake_ply?, &self.mistakes)
    }

    /// The findings on each player, in order.
    pub fn by_player(findings: &[Self]) -> impl Iterator<Item = &[Self]> {
        findings.chunk_by(|a, b| a.label == b.label)
    }

    /// The first error in any of these findings.
    pub fn first_error(findings: &[Self]) -> Option<&PlayerError> {
        findings.iter().find_map(|finding| finding.error.as_ref())
    }
}
