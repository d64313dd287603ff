//! The questions that users ask, and the work that answers them.
//!
//! A front end makes a [`Request`] for one of the [`STUDIES`], and gets [`Rows`]: numbers and
//! positions. The sentences about them are in [`crate::view`].

pub(crate) mod audit;
pub(crate) mod bench;
mod experiment;
pub(crate) mod export;
mod finding;
pub(crate) mod odds;
mod precision;
pub(crate) mod replay;
mod request;
mod rows;
pub(crate) mod simulate;
pub(crate) mod solve;
pub(crate) mod tournament;
pub(crate) mod verify;

pub(crate) use experiment::{Experiment, NumberedGame, Pairing, WinRates};
pub(crate) use finding::{Basis, Finding};
pub(crate) use request::{GAMES_TO_PLAY, PLAYER_FLAGS, Request, SEAT, Setup, Study, THREADS};
pub(crate) use rows::{Failure, Rows, Sink, Status, Stream};

/// Every study that the command line and Python offer.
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
];
