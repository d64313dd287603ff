//! The questions that users ask, and the work that answers them.
//!
//! A front end makes a [`Request`] for one [`Study`], and gets [`Rows`]: numbers and
//! positions. The sentences about them are in [`crate::view`].

mod arguments;
pub(crate) mod audit;
pub(crate) mod bench;
pub(crate) mod compare;
pub(crate) mod count;
mod experiment;
pub(crate) mod export;
mod finding;
pub(crate) mod lengths;
pub(crate) mod odds;
pub(crate) mod pattern;
mod precision;
pub(crate) mod replay;
mod request;
pub(crate) mod simulate;
pub(crate) mod solve;
mod status;
mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod tournament;
mod varied;
pub(crate) mod verify;

pub(crate) use arguments::Arguments;
pub(crate) use experiment::{Experiment, NumberedGame, Pairing, WinRates};
pub(crate) use finding::{Basis, Finding};
pub(crate) use request::{GAMES_TO_PLAY, PLAYER_FLAGS, Request, SEAT, Setup, Study, THREADS};
pub(crate) use status::{Failure, Status};
pub(crate) use sweep::Sweep;
pub(crate) use varied::{VARY, Varied};

use self::audit::Mistakes;
use self::bench::BenchRow;
use self::compare::Comparison;
use self::experiment::GameStream;
use self::export::TableRow;
use self::lengths::PairLength;
use self::odds::PairOdds;
use self::pattern::HeapPattern;
use self::replay::Replay;
use self::solve::SolvedStart;
use self::tournament::Tournament;
use self::verify::Verification;
use crate::core::exact::Census;

/// Every study that the command line and Python offer.
#[cfg(any(feature = "python", test))]
pub(crate) const STUDIES: &[&Study] = &[
    &simulate::SIMULATE,
    &odds::ODDS,
    &solve::SOLVE,
    &verify::VERIFY,
    &replay::REPLAY,
    &audit::AUDIT,
    &tournament::TOURNAMENT,
    &bench::BENCH,
    &export::EXPORT,
    &compare::COMPARE,
    &count::COUNT,
];

/// The results of a study. Each kind has its own fields, and its own text for people.
pub(crate) enum Rows<'a> {
    WinRates(Vec<WinRates>),
    WinRatesByStart(Stream<'a, WinRates>),
    Games(Pairing, GameStream<'a>),
    /// The moves of one game.
    Turns(Replay),
    Odds(Vec<PairOdds>),
    OddsByStart(Vec<PairOdds>),
    OddsByMove(Vec<PairOdds>),
    SolvedStarts(Vec<SolvedStart>),
    SolvedMoves(Vec<SolvedStart>),
    Pattern(HeapPattern),
    Lengths(Vec<PairLength>),
    Counts(Census),
    Differences(Comparison),
    Claim(Verification),
    Findings(Vec<Finding>),
    WrongMoves(Mistakes),
    Matchups(Tournament),
    Standings(Tournament),
    Bench(Vec<BenchRow>),
    Table(Stream<'a, TableRow>),
}

/// Takes one row of a [`Stream`].
pub(crate) type Sink<'s, Row> = &'s mut dyn FnMut(Row) -> Result<(), Failure>;

/// More rows than memory should hold. Calling it does the work, and hands over each row in turn.
pub(crate) type Stream<'a, Row> = Box<dyn FnOnce(Sink<Row>) -> Result<(), Failure> + 'a>;

impl Rows<'_> {
    pub fn status(&self) -> Status {
        match self {
            Self::Differences(found) => Status::yes_if(found.differences.is_empty()),
            Self::Claim(found) => Status::yes_if(found.holds()),
            Self::Findings(findings) | Self::WrongMoves(Mistakes { findings, .. }) => {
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
