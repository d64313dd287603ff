//! The fields of every result, as `docs/results.md` lists them. Their names are a promise.

mod audits;
mod bench;
mod listings;
mod matchups;
mod shared;

pub(crate) use audits::{differences, findings, start_verdicts, wrong_moves};
pub(crate) use bench::bench_rows;
pub(crate) use listings::{built_ins, counts, pattern, solved_rows, table_rows};
pub(crate) use matchups::{games, lengths, odds, standings, turns, win_rates};
pub(crate) use shared::Per;
