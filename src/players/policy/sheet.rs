//! Finds a table's header and delimiter, and hands out its cells.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};

use super::Remark;
use crate::text::quoted;

/// The header must be among this many first lines that are not blank.
const TITLE_LINES: usize = 100;

/// What the numbers beside the moves mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    Weight,
    Value,
}

pub(super) struct Sheet<'a> {
    /// The text from the header on.
    text: &'a str,
    header_line: usize,
    pub delimiter: u8,
    /// In lower case, and without the empty ones at the end.
    pub names: Vec<String>,
    pub position: usize,
    pub chosen: usize,
    pub measure: Option<(usize, Measure)>,
}

pub(super) struct Row<'a> {
    pub line: usize,
    cells: &'a StringRecord,
}

impl Row<'_> {
    fn raw(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("")
    }

    /// As [`cell`](Self::cell), but keeps the spaces of a board that has them for empty cells.
    pub fn position(&self, column: usize) -> &str {
        let raw = self.raw(column);
        let is_spaced_board = raw.len() == 9 && raw.chars().all(|c| "XOxo ".contains(c));
        if is_spaced_board { raw } else { bare(raw) }
    }

    /// A cell without padding or quotes.
    pub fn cell(&self, column: usize) -> &str {
        bare(self.raw(column))
    }

    fn names(&self) -> Vec<String> {
        (0..self.width()).map(|column| self.cell(column).to_lowercase()).collect()
    }

    pub fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&it| !self.cell(it).is_empty()).map_or(0, |last| last + 1)
    }
}

/// Also drops the `'` or `="…"` with which a spreadsheet marks text.
fn bare(cell: &str) -> &str {
    let cell = cell.strip_prefix("=\"").unwrap_or(cell);
    cell.trim_matches(|c: char| {
        c.is_whitespace()
            || matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{feff}' | '\u{200b}')
    })
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn names_in(line: &str, delimiter: u8) -> Vec<String> {
    let cells = reader(line, delimiter).records().next().and_then(Result::ok).unwrap_or_default();
    Row { line: 0, cells: &cells }.names()
}

impl<'a> Sheet<'a> {
    /// The header is the first line that some delimiter splits into `position` and `move`.
    pub fn find(text: &'a str) -> Result<Self, Remark> {
        let mut delimiters = Cow::Borrowed(&b",;\t|"[..]);
        let mut offset = 0;
        let lines = text.split_inclusive('\n').zip(1..).map(|(line, number)| {
            offset += line.len();
            (offset - line.len(), line, number)
        });
        for (offset, line, number) in lines.filter(|it| !it.1.trim().is_empty()).take(TITLE_LINES) {
            if let Some(&[declared]) = bare(line).strip_prefix("sep=").map(str::as_bytes) {
                delimiters.to_mut().insert(0, declared);
            }
            for &delimiter in delimiters.iter() {
                let names = names_in(line, delimiter);
                if ["position", "move"].iter().all(|name| names.iter().any(|it| it == name)) {
                    return Self::new(&text[offset..], number, delimiter, names);
                }
            }
        }
        let remedy = "a table begins with a header such as position,move,weight";
        Err(match text.lines().zip(1..).find(|(line, _)| !line.trim().is_empty()) {
            None => Remark::on_file(format!("is empty; {remedy}")),
            Some((line, number)) => Remark::on_line(
                number,
                format!("{} lacks the columns position and move; {remedy}", quoted(line)),
            ),
        })
    }

    fn new(
        text: &'a str,
        header_line: usize,
        delimiter: u8,
        names: Vec<String>,
    ) -> Result<Self, Remark> {
        let only = |wanted: &[&str]| {
            let mut found = (0..names.len()).filter(|&it| wanted.contains(&names[it].as_str()));
            match (found.next(), found.next()) {
                (Some(a), Some(b)) => Err(Remark::on_line(
                    header_line,
                    format!("there is both a '{}' and a '{}' column; keep one", names[a], names[b]),
                )),
                (column, _) => Ok(column),
            }
        };
        let position = only(&["position"])?.unwrap_or_default();
        let chosen = only(&["move"])?.unwrap_or_default();
        let measure = only(&["weight", "probability", "value", "q"])?.map(|column| {
            let is_value = matches!(names[column].as_str(), "value" | "q");
            (column, if is_value { Measure::Value } else { Measure::Weight })
        });
        Ok(Self { text, header_line, delimiter, names, position, chosen, measure })
    }

    /// Visits each row that is not blank, a comment, or the header again.
    pub fn each_row(
        &self,
        mut visit: impl FnMut(&Row) -> Result<(), Remark>,
    ) -> Result<(), Remark> {
        let mut reader = reader(self.text, self.delimiter);
        let mut cells = StringRecord::new();
        let (mut line, mut counted) = (self.header_line, 0);
        let unreadable = |error| Remark::on_file(format!("is not valid CSV: {error}"));
        while reader.read_record(&mut cells).map_err(unreadable)? {
            // The reader's position is before any blank lines that it skipped.
            let bytes = self.text.as_bytes();
            let from = cells.position().map_or(counted, |at| at.byte() as usize);
            let start = from + bytes[from..].iter().take_while(|&&byte| byte == b'\n').count();
            line += bytes[counted..start].iter().filter(|&&byte| byte == b'\n').count();
            counted = start;

            let row = Row { line, cells: &cells };
            if self.holds_data(&row).map_err(|text| Remark::on_line(line, text))? {
                visit(&row)?;
            }
        }
        Ok(())
    }

    /// Refuses what would otherwise swallow rows, or shift a number, unseen.
    fn holds_data(&self, row: &Row) -> Result<bool, String> {
        let swallows_rows =
            |cell: &str| cell.lines().skip(1).any(|it| it.contains(char::from(self.delimiter)));
        if row.cells.iter().any(swallows_rows) {
            return Err("a quote here runs on over the next rows; close or remove it".to_owned());
        }
        let first = row.cell(0);
        let is_remark =
            first.starts_with("# ") || row.width() == 1 && first.starts_with(['#', '`']);
        let is_header = row.cell(self.position).eq_ignore_ascii_case("position");
        if row.width() == 0 || is_remark || is_header && row.names() == self.names {
            return Ok(false);
        }
        if first.starts_with('#') && self.position != 0 {
            return Err(format!(
                "{} may be data or a comment; remove the #, or put a space after it",
                quoted(first)
            ));
        }
        if is_header {
            let first = self.header_line;
            return Err(format!("this header differs from that on line {first}; keep to one"));
        }
        if row.width() > self.names.len() {
            return Err(format!(
                "{} is beyond the header's {} columns; name its column, or put quotes round a \
                 number with a decimal comma",
                quoted(row.cell(row.width() - 1)),
                self.names.len()
            ));
        }
        Ok(true)
    }

    /// The columns that might be meant as weights: all but the known ones and a pandas index.
    pub fn other_columns(&self) -> impl Iterator<Item = usize> {
        let is_index = |name: &&String| name.is_empty() || name.starts_with("unnamed: ");
        let indexes = self.names.iter().take_while(is_index).count();
        (indexes..self.names.len())
            .filter(|&column| column != self.position && column != self.chosen)
    }
}
