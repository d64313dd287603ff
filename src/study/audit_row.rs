//! A row of an audit's results, which is about a strategy or about a console.

use super::{ConsoleFinding, Finding};
use crate::core::agent::Sampling;
use crate::core::exact::{Audit, Mistake};
use crate::core::game::{Game, Record, Seat};
use crate::players::PlayerError;

/// The findings on one player.
pub(crate) enum Audited<G: Game> {
    Strategy(Vec<Finding<G>>),
    Console(Vec<ConsoleFinding<G>>),
}

#[derive(Clone, Copy)]
pub(crate) enum AuditRow<'a, G: Game> {
    Strategy(&'a Finding<G>),
    Console(&'a ConsoleFinding<G>),
}

impl<G: Game> Audited<G> {
    pub fn rows(&self) -> Vec<AuditRow<'_, G>> {
        match self {
            Self::Strategy(findings) => findings.iter().map(AuditRow::Strategy).collect(),
            Self::Console(findings) => findings.iter().map(AuditRow::Console).collect(),
        }
    }

    /// The first, if it failed in any row.
    pub fn error(&self) -> Option<&PlayerError> {
        self.rows().into_iter().find_map(AuditRow::error)
    }
}

impl<'a, G: Game> AuditRow<'a, G> {
    pub fn strategy(self) -> Option<&'a Finding<G>> {
        if let Self::Strategy(finding) = self { Some(finding) } else { None }
    }

    pub fn console(self) -> Option<&'a ConsoleFinding<G>> {
        if let Self::Console(finding) = self { Some(finding) } else { None }
    }

    pub fn audit(self) -> Option<&'a Audit<G>> {
        self.strategy()?.audit.as_ref().ok()
    }

    pub fn sampling(self) -> Option<Sampling> {
        self.strategy()?.sampling
    }

    pub fn label(self) -> &'a str {
        match self {
            Self::Strategy(finding) => &finding.label,
            Self::Console(finding) => &finding.label,
        }
    }

    pub fn seat(self) -> Seat {
        match self {
            Self::Strategy(finding) => finding.seat,
            Self::Console(finding) => finding.seat,
        }
    }

    pub fn verdict(self) -> String {
        match self {
            Self::Strategy(finding) => finding.verdict(),
            Self::Console(finding) => finding.verdict.to_string(),
        }
    }

    pub fn read_as(self) -> Option<&'a String> {
        match self {
            Self::Strategy(finding) => finding.read_as.as_ref(),
            Self::Console(finding) => finding.read_as.as_ref(),
        }
    }

    pub fn error(self) -> Option<&'a PlayerError> {
        match self {
            Self::Strategy(finding) => finding.error(),
            Self::Console(finding) => finding.error.as_ref(),
        }
    }

    /// A game that it loses, or that ends in an illegal move.
    pub fn losing_game(self) -> Option<&'a Record<G>> {
        match self {
            Self::Strategy(_) => self.audit()?.losing_game.as_ref(),
            Self::Console(finding) => finding.game.as_ref().filter(|_| finding.error.is_none()),
        }
    }

    pub fn mistake_ply(self) -> Option<usize> {
        match self {
            Self::Strategy(_) => self.audit()?.mistake_ply,
            Self::Console(finding) => finding.mistake_ply,
        }
    }

    /// A game up to a crash or a hang.
    pub fn failure_game(self) -> Option<&'a Record<G>> {
        match self {
            Self::Strategy(finding) => finding.failure_game.as_ref(),
            Self::Console(finding) => finding.game.as_ref().filter(|_| finding.error.is_some()),
        }
    }

    pub fn mistakes(self) -> &'a [Mistake<G>] {
        match self {
            Self::Strategy(_) => self.audit().map_or(&[], |audit| &audit.mistakes),
            Self::Console(finding) => &finding.mistakes,
        }
    }

    /// In how many positions it can make a bad move, and in how many an illegal one. `None` if its
    /// play was not judged.
    pub fn mistake_counts(self) -> Option<(u64, u64)> {
        match self {
            Self::Strategy(_) => {
                let audit = self.audit()?;
                Some((audit.positions_with_bad_move(), audit.positions_with_illegal_move()))
            }
            Self::Console(finding) => finding.coverage.map(|_| finding.mistake_counts()),
        }
    }
}
