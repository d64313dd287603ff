//! What every form of table comes to: positions with their moves and numbers, all still as text.

use std::ops::Range;

use super::names::NumberKind;
use super::number::Number;
use crate::text::decimal::{AmbiguousMark, Decimal};
use crate::text::grouped;

/// More than a file of the largest size has, with a row for each move.
pub(super) const MOST_ENTRIES: usize = 20_000_000;

/// How a table gives the moves of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// Moves without numbers.
    Moves,
    /// A row for each move and its number.
    Long,
    /// A number under each move's name. A missing number means that the move has none.
    Wide,
    /// The same with no names: a number's place in the list, counted from 0, stands for its move.
    List,
}

/// A piece of [`Entries::text`]. That spares an allocation for each cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    start: u32,
    end: u32,
}

/// A position, and the entries that follow it in the file.
pub(super) struct Record {
    pub line: usize,
    pub position: Span,
    pub entries: Range<usize>,
}

/// A move and its number.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub line: u32,
    pub chosen: Span,
    pub number: Span,
}

pub(super) struct Entries {
    text: String,
    pub records: Vec<Record>,
    pub all: Vec<Entry>,
    pub form: Form,
    /// What the numbers mean, if a name says so.
    pub kind: Option<NumberKind>,
    /// What messages call the numbers.
    pub number_name: String,
    /// Whether the columns are named `position` and `move`, as the program's own are.
    pub has_own_header: bool,
    pub convention: Convention,
}

impl Entries {
    pub fn new(form: Form) -> Self {
        Self {
            text: String::new(),
            records: Vec::new(),
            all: Vec::new(),
            form,
            kind: None,
            number_name: "value".to_owned(),
            has_own_header: false,
            convention: Convention::Shown('.'),
        }
    }

    pub fn text(&self, span: Span) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }

    pub fn store(&mut self, text: &str) -> Span {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        Span { start, end: self.text.len() as u32 }
    }

    pub fn of(&self, record: &Record) -> &[Entry] {
        &self.all[record.entries.clone()]
    }

    /// The entries that are added next belong to this position.
    pub fn begin(&mut self, position: &str, line: usize) {
        let goes_on = self.records.last().is_some_and(|last| self.text(last.position) == position);
        if !goes_on || self.form == Form::List {
            let (position, next) = (self.store(position), self.all.len());
            self.records.push(Record { line, position, entries: next..next });
        }
    }

    pub fn add(&mut self, chosen: &str, number: &str, line: usize) -> Result<(), String> {
        let chosen = self.store(chosen);
        self.add_stored(chosen, number, line)
    }

    pub fn add_stored(&mut self, chosen: Span, number: &str, line: usize) -> Result<(), String> {
        if self.all.len() == MOST_ENTRIES {
            return Err(format!(
                "the table is past the limit of {} numbers",
                grouped(MOST_ENTRIES as u64)
            ));
        }
        let number = self.store(number);
        self.all.push(Entry { line: line as u32, chosen, number });
        if let Some(record) = self.records.last_mut() {
            record.entries.end = self.all.len();
        }
        Ok(())
    }

    /// The entry's weight or value. In a table with neither, every move has the weight 1.
    pub fn number(&self, entry: &Entry) -> Result<Number, String> {
        if self.form == Form::Moves {
            return Ok(Number::ONE);
        }
        Number::parse(
            self.text(entry.number),
            self.kind.unwrap_or(NumberKind::Value),
            self.convention,
        )
        .map_err(|why| format!("the {} {why}", self.number_name))
    }

    /// Whether the entry only fills a place, as `null` does for a taken cell.
    pub fn is_gap(&self, entry: &Entry) -> bool {
        matches!(self.form, Form::Wide | Form::List) && is_missing(self.text(entry.number))
    }

    /// Whether learning has touched the entry: it is a move, or a number but 0 and `-inf`.
    pub fn is_trained(&self, entry: &Entry) -> bool {
        let number = self.text(entry.number);
        let mut digits = number.bytes().take_while(|&byte| byte != b'e' && byte != b'E');
        self.form == Form::Moves || digits.any(|byte| matches!(byte, b'1'..=b'9'))
    }

    /// Whether moves are listed whether they are legal or not, as a learner's are.
    pub fn lists_illegal_moves(&self) -> bool {
        match self.form {
            Form::Moves => false,
            Form::Long => self.kind != Some(NumberKind::Weight),
            Form::Wide | Form::List => true,
        }
    }
}

/// A program's word for no value.
pub(super) fn is_missing(text: &str) -> bool {
    ["", "null", "none", "nan", "na", "-"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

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
