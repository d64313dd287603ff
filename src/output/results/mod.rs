//! The fields of every result, as `docs/results.md` lists them. Their names are a promise.

mod audits;
mod games;
mod listings;
mod rates;
mod shared;

pub(crate) use audits::{WrongMove, findings, start_verdicts, wrong_moves};
pub(crate) use games::{games, turns};
pub(crate) use listings::{TableRow, built_ins, table_rows};
pub(crate) use rates::{odds, standings, win_rates};
pub(crate) use shared::Per;
