//! Which of `.` and `,` a file uses for decimals. That decides whether `1,250` is more than 2.

use super::Remark;
use super::sheet::Sheet;
use crate::text::decimal::{Decimal, Reading};

#[derive(Clone, Copy)]
pub(super) struct Convention {
    /// The mark that goes with the file's delimiter.
    usual: char,
    point_seen: bool,
    comma_seen: bool,
}

impl Convention {
    /// Learns from the numbers that can be read in only one way.
    pub fn of(sheet: &Sheet) -> Result<Self, Remark> {
        let usual = if sheet.delimiter == b';' { ',' } else { '.' };
        let mut found = Self { usual, point_seen: false, comma_seen: false };
        let measure = sheet.measure.map(|(column, _)| column);
        sheet.each_row(|row| {
            let columns = [sheet.position, sheet.chosen].into_iter().chain(measure);
            for mark in columns.filter_map(|column| Decimal::clear_mark(row.cell(column))) {
                found.point_seen |= mark == '.';
                found.comma_seen |= mark == ',';
            }
            Ok(())
        })?;
        Ok(found)
    }

    pub fn parse(self, text: &str) -> Result<Decimal, String> {
        Decimal::parse(text, |mark| match (self.point_seen, self.comma_seen, mark) {
            (true, false, '.') | (false, true, ',') => Reading::Decimals,
            (true, false, _) | (false, true, _) => Reading::Thousands,
            (false, false, _) if mark == self.usual => Reading::Decimals,
            _ => Reading::Refuse,
        })
    }
}
