//! Each file of a report, by name.

use std::io;

use super::{CLASSIC, RANDOM, Report, charts, page};
use crate::output::columns::{self, Per};
use crate::output::{Columns, DataFormat, write_rows};

type Contents = fn(&Report) -> io::Result<Vec<u8>>;

pub(crate) const FILES: [(&str, Contents); 11] = [
    ("index.html", |report| page::render(report).map(String::into_bytes)),
    ("claims.csv", |report| report.csv(&columns::sayings(), &report.sayings)),
    ("nim_claim.csv", |it| it.csv(&columns::heap_verdicts(&it.claim), &it.claim.heaps)),
    ("nim_by_heap.csv", |report| report.csv(&columns::win_rates(Per::Heap), &report.by_heap)),
    ("nim_win_rates.csv", |it| {
        it.csv(&columns::win_rates(Per::Matchup), &it.nim.tournament.matchups)
    }),
    ("tris_win_rates.csv", |it| {
        it.csv(&columns::win_rates(Per::Matchup), &it.tris.tournament.matchups)
    }),
    ("audit.csv", Report::audit_csv),
    ("nim_loss_to_dumb.svg", |report| charts::loss_by_heap(report, RANDOM).map(String::into_bytes)),
    ("nim_loss_to_smart.svg", |report| {
        charts::loss_by_heap(report, CLASSIC).map(String::into_bytes)
    }),
    ("nim_win_rates.svg", |report| charts::all_win_rates(&report.nim).map(String::into_bytes)),
    ("tris_win_rates.svg", |report| charts::all_win_rates(&report.tris).map(String::into_bytes)),
];

impl Report {
    fn csv<T>(&self, columns: &Columns<T>, rows: &[T]) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let rows = rows.iter().map(io::Result::Ok);
        write_rows(&mut bytes, DataFormat::Csv(self.dialect), columns, rows)?;
        Ok(bytes)
    }

    /// Both games' rows under one header.
    fn audit_csv(&self) -> io::Result<Vec<u8>> {
        let mut bytes = self.csv(&columns::findings(), &self.nim.findings)?;
        let tris = self.csv(&columns::findings(), &self.tris.findings)?;
        bytes.extend(tris.into_iter().skip_while(|&byte| byte != b'\n').skip(1));
        Ok(bytes)
    }
}
