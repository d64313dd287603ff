//! Which of `.` and `,` a file uses for decimals. That decides whether `1,250` is more than 2.

use super::entries::Entries;
use crate::text::decimal::{AmbiguousMark, Decimal};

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
    pub fn of(entries: &Entries, delimiter: char) -> Self {
        let (mut point_seen, mut comma_seen) = (false, false);
        let mut learn = |span| {
            let text = super::cell::trimmed(entries.text(span));
            if text.bytes().any(|byte| byte == b',' && !comma_seen || byte == b'.' && !point_seen) {
                let mark = Decimal::clear_mark(text);
                point_seen |= mark == Some('.');
                comma_seen |= mark == Some(',');
            }
        };
        for entry in &entries.all {
            learn(entry.number);
        }
        // In a learner's positions and moves, a comma stands between the parts.
        if entries.has_own_header {
            for entry in &entries.all {
                learn(entry.chosen);
            }
            for record in &entries.records {
                learn(record.position);
            }
        }
        match (point_seen, comma_seen) {
            (true, true) => Self::Mixed,
            (true, false) => Self::Shown('.'),
            (false, true) => Self::Shown(','),
            (false, false) if delimiter == ';' => Self::Assumed(','),
            (false, false) => Self::Assumed('.'),
        }
    }

    pub fn has_decimal_point(self) -> bool {
        matches!(self, Self::Shown('.') | Self::Assumed('.'))
    }

    pub fn parse(self, text: &str) -> Result<Decimal, String> {
        Decimal::parse(text, |mark| match self {
            Self::Shown(decimal) | Self::Assumed(decimal) if mark == decimal => {
                AmbiguousMark::Decimals
            }
            Self::Shown(_) => AmbiguousMark::Thousands,
            Self::Assumed(_) | Self::Mixed => AmbiguousMark::Refuse,
        })
    }
}
