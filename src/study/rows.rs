//! How a request is answered: with rows, or with a failure. Either has a status.

use std::io;

use super::bench::BenchRow;
use super::experiment::{NumberedGame, Pairing, WinRates};
use super::export::TableRow;
use super::finding::Finding;
use super::odds::PairOdds;
use super::solve::SolvedStart;
use super::tournament::Tournament;
use super::verify::Verification;
use crate::core::exact::Verdict;
use crate::os::WriteError;
use crate::players::PlayerError;

/// The results of a study. Each kind has its own fields, and its own text for people.
pub(crate) enum Rows<'a> {
    WinRates(Vec<WinRates>),
    WinRatesByStart(Stream<'a, WinRates>),
    Games(Pairing, Stream<'a, NumberedGame>),
    /// The moves of one game.
    Turns(Pairing, NumberedGame),
    Odds(Vec<PairOdds>),
    OddsByStart(Vec<PairOdds>),
    OddsByMove(Vec<PairOdds>),
    SolvedStarts(Vec<SolvedStart>),
    SolvedMoves(Vec<SolvedStart>),
    Claim(Verification),
    Findings(Vec<Finding>),
    /// Each wrong move of these findings.
    WrongMoves(Vec<Finding>),
    Matchups(Tournament),
    Standings(Tournament),
    Bench(Vec<BenchRow>),
    Table(Stream<'a, TableRow>),
}

/// Takes one row of a [`Stream`].
pub(crate) type Sink<'s, Row> = &'s mut dyn FnMut(Row) -> Result<(), Failure>;

/// More rows than memory should hold. Calling it does the work, and hands over each row in turn.
pub(crate) type Stream<'a, Row> = Box<dyn FnOnce(Sink<Row>) -> Result<(), Failure> + 'a>;

/// The exit statuses. Where several apply, the highest is given, but `Unfinished` only in place of
/// `Done`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    /// The claim is refuted, the audit found something, or the game was not found.
    AnswerIsNo = 1,
    BadInput = 2,
    BotFailed = 3,
    CannotWrite = 4,
    /// A console has shown no fault, but not all was tried.
    Unfinished = 5,
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// An argument is wrong, or past a limit.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Player(#[from] PlayerError),
    /// The game that was looked for is not among those played.
    #[error("{0}")]
    NotFound(String),
    #[error(transparent)]
    Write(#[from] WriteError),
    /// From a writer that does not know its file's name.
    #[error("cannot write the output: {0}")]
    Io(#[from] io::Error),
}

impl Rows<'_> {
    pub fn status(&self) -> Status {
        match self {
            Self::Claim(found) => Status::yes_if(found.holds()),
            Self::Findings(findings) | Self::WrongMoves(findings) => {
                Status::worst(findings.iter().map(Status::of_finding))
            }
            Self::Matchups(played) | Self::Standings(played) => {
                Status::worst(played.failures.iter().map(Status::of))
            }
            Self::Bench(rows) => {
                Status::worst(rows.iter().filter_map(BenchRow::error).map(Status::of))
            }
            _ => Status::Done,
        }
    }
}

impl Status {
    pub fn yes_if(holds: bool) -> Self {
        if holds { Self::Done } else { Self::AnswerIsNo }
    }

    /// The one to give, where all of these apply.
    pub fn worst(statuses: impl Iterator<Item = Self>) -> Self {
        let is_fault = |status: Self| status != Self::Done && status != Self::Unfinished;
        statuses.max_by_key(|&status| (is_fault(status), status)).unwrap_or(Self::Done)
    }

    pub fn of(error: &PlayerError) -> Self {
        match error {
            PlayerError::Input(_) => Self::BadInput,
            PlayerError::Bot { .. } => Self::BotFailed,
        }
    }

    fn of_finding(finding: &Finding) -> Self {
        match &finding.error {
            Some(error) => Self::of(error),
            None if finding.verdict == Verdict::Unfinished => Self::Unfinished,
            None => Self::yes_if(finding.verdict.is_sound()),
        }
    }
}

impl Failure {
    pub fn status(&self) -> Status {
        match self {
            Self::Usage(_) => Status::BadInput,
            Self::NotFound(_) => Status::AnswerIsNo,
            Self::Player(error) => Status::of(error),
            Self::Write(_) | Self::Io(_) => Status::CannotWrite,
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Usage(message)
    }
}
