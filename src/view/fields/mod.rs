//! The fields of every result, as `docs/results.md` lists them. Their names are a promise.

mod audits;
mod bench;
mod games;
mod listings;
mod odds;
mod rates;
mod shared;
mod solve;

pub(crate) use audits::{WrongMove, audit_rows, findings, start_verdicts, wrong_moves};
pub(crate) use bench::bench_rows;
pub(crate) use games::{games, turns};
pub(crate) use listings::{TableRow, built_ins, table_rows};
pub(crate) use odds::odds;
pub(crate) use rates::{standings, win_rates};
pub(crate) use shared::Per;
pub(crate) use solve::solved_rows;
