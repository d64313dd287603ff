//! Finds a table's header and delimiter, and hands out the rows that hold data.

use super::cell::trimmed;
use super::columns::Columns;
use super::remark::Remark;
use super::split::{Row, Splitter};
use crate::text::decimal::Decimal;
use crate::text::quoted;

/// The header must be among this many first lines that are not blank.
const TITLE_LINES: usize = 100;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

pub(super) struct Sheet<'a> {
    /// The text from the header on.
    text: &'a str,
    header_line: usize,
    pub delimiter: char,
    pub columns: Columns,
}

impl<'a> Sheet<'a> {
    /// The header is the first line that some delimiter splits into `position` and `move`.
    pub fn find(text: &'a str) -> Result<Self, Remark> {
        let mut declared = None;
        let mut rest = text;
        let mut titles = Vec::new();
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            let from_line = rest;
            rest = &rest[line.len()..];
            if line.trim().is_empty() {
                continue;
            }
            // Excel declares a delimiter with a line such as `sep=;`.
            if let [b's', b'e', b'p', b'=', delimiter] = *trimmed(line).as_bytes() {
                declared = Some(char::from(delimiter));
            }
            for delimiter in declared.into_iter().chain(DELIMITERS) {
                if columns_in(line, number, delimiter)?.is_none() {
                    continue;
                }
                // Read again without stopping at the line end, as a quoted name may go on.
                if let Some(columns) = columns_in(from_line, number, delimiter)? {
                    return Ok(Self { text: from_line, header_line: number, delimiter, columns });
                }
            }
            titles.push((line.trim_end_matches('\n'), number));
            if titles.len() == TITLE_LINES {
                break;
            }
        }
        let remedy = "a table begins with a header such as position,move,weight";
        Err(match titles.first() {
            None => Remark::on_file(format!("is empty; {remedy}")),
            Some(&(line, number)) => Remark::on_line(
                number,
                format!("{} lacks the columns position and move; {remedy}", quoted(line)),
            ),
        })
    }

    /// Visits each row that holds data. An error of `visit` is given the row's line.
    pub fn each_row(
        &self,
        mut visit: impl FnMut(&Row<'a>) -> Result<(), String>,
    ) -> Result<(), Remark> {
        let mut splitter = Splitter::new(self.text, self.header_line, self.delimiter);
        while let Some(row) = splitter.next_row(|cell, column| self.holds_rows(cell, column)) {
            let on_this_line = |text| Remark::on_line(row.line, text);
            if self.holds_data(&row).map_err(on_this_line)? {
                visit(&row).map_err(on_this_line)?;
            }
        }
        Ok(())
    }

    /// Refuses what would otherwise swallow rows, or shift a number, unseen.
    fn holds_data(&self, row: &Row) -> Result<bool, String> {
        if row.swallows_rows {
            return Err("a quote here runs on over the next rows; close it on this line, or \
                        remove it"
                .to_owned());
        }
        let width = row.width();
        if width == 0 || is_comment(row) || self.is_markdown_rule(row) {
            return Ok(false);
        }
        let is_header = row.text(self.columns.position).eq_ignore_ascii_case("position");
        if is_header && row.names() == self.columns.names {
            return Ok(false);
        }
        let first = row.text(0);
        if first.starts_with('#') && self.columns.position != 0 {
            return Err(format!(
                "{} may be data or a comment; remove the #, or put a space after it",
                quoted(first)
            ));
        }
        if is_header {
            let first = self.header_line;
            return Err(format!("this header differs from that on line {first}; keep to one"));
        }
        if row.cells.len() == 1 && self.columns.position != 0 {
            return Err(format!(
                "{} is not a row of the table; remove it, or put # and a space before it",
                quoted(first)
            ));
        }
        if width > self.columns.names.len() {
            let remedy = match self.delimiter {
                ',' => "put quotes round a decimal comma or a text with a comma".to_owned(),
                other => format!("put quotes round a text with a {other:?}"),
            };
            return Err(format!(
                "{} is beyond the header's {} columns; name its column, or {remedy}",
                quoted(row.text(width - 1)),
                self.columns.names.len()
            ));
        }
        Ok(true)
    }

    /// Whether the row is the `|---|:-:|` under a Markdown header.
    fn is_markdown_rule(&self, row: &Row) -> bool {
        let is_dashes = |text: &str| text.chars().all(|c| matches!(c, '-' | ':'));
        // The empty board may be written in dashes too, but then the move is not.
        self.delimiter == '|'
            && row.text(self.columns.chosen).contains('-')
            && row.cells.iter().all(|cell| is_dashes(cell.text()))
    }

    /// Whether a quoted cell has a line with a position and a move in their columns. Two stray
    /// quotes make such a cell out of the rows between them.
    fn holds_rows(&self, cell: &str, column: usize) -> bool {
        let Some((first_line, later_lines)) = cell.split_once('\n') else {
            return false;
        };
        let opens_before_the_data = column < self.columns.position.max(self.columns.chosen);
        opens_before_the_data && self.looks_like_row(first_line, column)
            || later_lines.lines().any(|line| self.looks_like_row(line, 0))
    }

    /// `line` begins in `first_column`. The columns before that are taken to fit.
    fn looks_like_row(&self, line: &str, first_column: usize) -> bool {
        let fits = |column: usize, test: fn(&str) -> bool| {
            if column < first_column {
                return true;
            }
            let cell = line.split(self.delimiter).nth(column - first_column);
            cell.is_some_and(|cell| test(trimmed(cell)))
        };
        fits(self.columns.position, has_no_words) && fits(self.columns.chosen, Decimal::is_number)
    }
}

/// The columns, if the text begins with a header.
fn columns_in(text: &str, line: usize, delimiter: char) -> Result<Option<Columns>, Remark> {
    match Splitter::new(text, line, delimiter).next_row(|_, _| false) {
        Some(row) => Columns::from_names(row.names(), line),
        None => Ok(None),
    }
}

/// A comment, or the fence of a Markdown code block.
fn is_comment(row: &Row) -> bool {
    let first = row.text(0);
    let is_fence = row.cells[0].raw.trim_start().starts_with('`');
    first.starts_with("# ") || row.width() == 1 && (first.starts_with('#') || is_fence)
}

/// True of a heap and of a board, and of little prose.
fn has_no_words(text: &str) -> bool {
    text.chars().all(|c| !c.is_alphabetic() || "XOxo".contains(c))
}
