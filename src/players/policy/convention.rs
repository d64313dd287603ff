//! Which of `.` and `,` a file uses for decimals. That decides whether `1,250` is more than 2.

use super::remark::Remark;
use super::sheet::Sheet;
use crate::text::decimal::{Decimal, Reading};

#[derive(Clone, Copy)]
pub(super) enum Convention {
    /// The file's numbers show that this is the decimal mark, so the other marks thousands.
    Shown(char),
    /// No number shows a decimal mark. This is the one that goes with the file's delimiter.
    Assumed(char),
    /// The file uses both marks for decimals.
    Mixed,
}

impl Convention {
    /// Learns from the numbers that can be read in only one way.
    pub fn of(sheet: &Sheet) -> Result<Self, Remark> {
        let mut numeric_columns = vec![sheet.columns.position, sheet.columns.chosen];
        if let Some(number) = sheet.columns.number {
            numeric_columns.push(number.index);
        }
        let (mut point_seen, mut comma_seen) = (false, false);
        sheet.each_row(|row| {
            for &column in &numeric_columns {
                let mark = Decimal::clear_mark(row.text(column));
                point_seen |= mark == Some('.');
                comma_seen |= mark == Some(',');
            }
            Ok(())
        })?;
        Ok(match (point_seen, comma_seen) {
            (true, true) => Self::Mixed,
            (true, false) => Self::Shown('.'),
            (false, true) => Self::Shown(','),
            (false, false) if sheet.delimiter == ';' => Self::Assumed(','),
            (false, false) => Self::Assumed('.'),
        })
    }

    pub fn parse(self, text: &str) -> Result<Decimal, String> {
        Decimal::parse(text, |mark| match self {
            Self::Shown(decimal) | Self::Assumed(decimal) if mark == decimal => Reading::Decimals,
            Self::Shown(_) => Reading::Thousands,
            Self::Assumed(_) | Self::Mixed => Reading::Refuse,
        })
    }
}
