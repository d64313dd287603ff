//! What was found out about one submission.

use std::path::PathBuf;

use super::mistakes::{WrongMove, wrong_moves};
use super::score::{Rate, score_of};
use super::submissions::Method;
use crate::core::any_game::AnyGame;
use crate::core::error::FailureKind;
use crate::core::exact::Verdict;
use crate::core::game::{Move, Record, Seat, Turn};
use crate::kits::Kit;
use crate::players::{Problem, Recipe, Transcript};
use crate::study::Finding;
use crate::study::audit::CostlyMistake;
use crate::text::join;
use crate::view::explorer::ExploredPlayer;

/// So many mistakes are shown to a student.
const MOST_TO_MEND: usize = 3;

pub(super) struct Grade {
    pub student: String,
    /// The file that was tested, or else the student's folder.
    pub file: PathBuf,
    /// What its student calls the file.
    pub name: String,
    pub folder: Option<PathBuf>,
    /// How it was read. If it could not be, these are the ways that were asked for.
    pub methods: Vec<Method>,
    /// At least one mode, or why it could not be read.
    pub modes: Result<Vec<Mode>, Problem>,
    /// For the teacher, in English.
    pub notes: Vec<String>,
    /// Sentences that say why the teacher should look at it.
    pub doubts: Vec<String>,
    pub rank: Option<u64>,
    /// The name of its file in `feedback/`.
    pub page: String,
}

/// How a program plays in one of its modes. Most have only one.
pub(super) struct Mode {
    pub name: Option<String>,
    /// The worst in any of the seats.
    pub verdict: Verdict,
    /// Why the verdict is `failed`.
    pub failure: Option<Problem>,
    pub seats: Vec<Seat>,
    pub rate: Option<Rate>,
    pub testing: Testing,
    pub bad_game: Option<BadGame>,
    pub wrong_moves: Vec<WrongMove>,
    /// Against a random opponent, in any seat.
    pub costliest: Vec<CostlyMistake>,
    /// If its moves are known.
    pub explored: Option<ExploredPlayer>,
    pub method: Method,
}

/// What a verdict rests on.
pub(super) enum Testing {
    Table,
    /// A function's answers in each position. It is steady if they never varied.
    Function {
        /// `None` if its draws were enumerated.
        samples: Option<u32>,
        is_steady: bool,
    },
    Console {
        games: u64,
        coverage: f64,
        recipe: Recipe,
        transcript: Option<Box<Transcript>>,
    },
}

/// A game that it loses, or that ends in its illegal move, or after which it crashes or hangs.
pub(super) struct BadGame {
    pub record: Record<AnyGame>,
    /// The program's.
    pub seat: Seat,
    /// Where it went wrong, and the moves that would have been better.
    pub mistake: Option<(Turn<AnyGame>, Vec<Move>)>,
}

impl Grade {
    pub fn all_modes(&self) -> &[Mode] {
        self.modes.as_deref().unwrap_or_default()
    }

    pub fn deciding_mode(&self) -> Option<&Mode> {
        deciding_mode(self.all_modes())
    }

    /// Why the teacher should look at it, if there is a reason.
    pub fn review(&self) -> Option<String> {
        let own = match self.verdict() {
            _ if self.modes.is_err() => Some("It could not be read; see the note."),
            Verdict::Unfinished => {
                Some("No fault was found, but not all of it was tried; raise --budget.")
            }
            Verdict::Mixed => Some(
                "It plays some games well and others badly, so it may have a mode that it does \
                 not announce.",
            ),
            _ => None,
        };
        let review = join(own.into_iter().chain(self.doubts.iter().map(String::as_str)), " ");
        if review.is_empty() { None } else { Some(review) }
    }

    pub fn verdict(&self) -> Verdict {
        self.deciding_mode().map_or(Verdict::Failed, |mode| mode.verdict)
    }

    /// The verdict, or how it failed.
    pub fn verdict_in_short(&self) -> String {
        match self.failure() {
            Some(failure) if self.modes.is_err() && failure.kind != FailureKind::Blocked => {
                "could not be read".to_owned()
            }
            Some(failure) => failure.kind.to_string(),
            None => self.verdict().to_string(),
        }
    }

    pub fn failure(&self) -> Option<&Problem> {
        match &self.modes {
            Ok(_) => self.deciding_mode()?.failure.as_ref(),
            Err(failure) => Some(failure),
        }
    }

    /// That of its best mode. Where one breaks the rules or breaks down, it is the highest of any.
    pub fn rate(&self) -> Option<Rate> {
        if self.verdict() > Verdict::Illegal {
            return best_mode(self.all_modes())?.rate;
        }
        self.all_modes()
            .iter()
            .filter_map(|mode| mode.rate)
            .max_by(|a, b| a.rate.total_cmp(&b.rate))
    }

    pub fn score(&self) -> Option<u32> {
        let mode = self.deciding_mode()?;
        mode.score().map(|_| score_of(mode.verdict, self.rate()))
    }
}

impl Mode {
    /// With nothing found but the verdict.
    pub fn new(verdict: Verdict, method: &Method, testing: Testing) -> Self {
        Self {
            name: None,
            verdict,
            failure: None,
            seats: method.seats(),
            rate: None,
            testing,
            bad_game: None,
            wrong_moves: Vec::new(),
            costliest: Vec::new(),
            explored: None,
            method: method.clone(),
        }
    }

    /// From the findings in each seat, with no rate yet. Of equally bad games, it shows the shorter.
    pub fn of_findings(
        kit: &dyn Kit,
        findings: &[Finding],
        method: &Method,
        testing: Testing,
    ) -> Self {
        let mut costliest =
            Vec::from_iter(findings.iter().flat_map(|finding| finding.costliest(kit)));
        costliest.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        costliest.truncate(MOST_TO_MEND);
        let worst = worst_of(findings);
        let mistake =
            worst.fatal_mistake().map(|(turn, mistake)| (turn, mistake.better_moves.clone()));
        Self {
            name: worst.mode.clone(),
            failure: worst.error.clone().map(Problem::from),
            seats: findings.iter().map(|finding| finding.seat).collect(),
            bad_game: worst.game.clone().map(|record| BadGame {
                record,
                seat: worst.seat,
                mistake,
            }),
            wrong_moves: wrong_moves(findings.iter().flat_map(|finding| &finding.mistakes)),
            costliest,
            explored: Some(ExploredPlayer::new(kit, findings))
                .filter(|player| !player.choices.0.is_empty()),
            ..Self::new(worst.verdict, method, testing)
        }
    }

    /// A score needs evidence, so an unfinished mode has none.
    pub fn score(&self) -> Option<u32> {
        if self.verdict == Verdict::Unfinished {
            None
        } else {
            Some(score_of(self.verdict, self.rate))
        }
    }

    pub fn coverage(&self) -> Option<f64> {
        match self.testing {
            Testing::Console { coverage, .. } => Some(coverage),
            _ => None,
        }
    }
}

/// The mode with the highest score. One with no fault so far may be that, even if it has none.
fn best_mode(modes: &[Mode]) -> Option<&Mode> {
    let merit = |mode: &&Mode| (mode.verdict >= Verdict::Unfinished, mode.score(), mode.verdict);
    modes.iter().rev().max_by_key(merit)
}

/// The mode that gives the verdict: one that breaks the rules or breaks down, or else the best.
pub(super) fn deciding_mode(modes: &[Mode]) -> Option<&Mode> {
    let worst = modes.iter().min_by_key(|mode| mode.verdict)?;
    if worst.verdict <= Verdict::Illegal { Some(worst) } else { best_mode(modes) }
}

/// The finding that gives a mode its verdict.
pub(super) fn worst_of(findings: &[Finding]) -> &Finding {
    let plies =
        |finding: &Finding| finding.game.as_ref().map_or(usize::MAX, |game| game.moves().len());
    let worst = findings.iter().min_by_key(|finding| (finding.verdict, plies(finding)));
    worst.expect("there is always a seat")
}
