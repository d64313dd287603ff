//! Hands out the rows of a table that hold data.

use super::cell::trimmed;
use super::columns::{Columns, Layout};
use super::remark::Remark;
use super::split::{Row, Splitter};
use crate::text::decimal::Decimal;
use crate::text::quoted;

pub(super) struct Sheet<'a> {
    /// The text from the header on, or from the first row if there is no header.
    pub text: &'a str,
    pub first_line: usize,
    pub has_header: bool,
    pub delimiter: char,
    pub columns: Columns,
}

impl<'a> Sheet<'a> {
    /// Visits each row that holds data. An error of `visit` is given the row's line.
    pub fn each_row(
        &self,
        mut visit: impl FnMut(&Row<'a>) -> Result<(), String>,
    ) -> Result<(), Remark> {
        let mut splitter = Splitter::new(self.text, self.first_line, self.delimiter);
        let mut row = Row::default();
        while splitter.read_row(&mut row, |cell, column| self.holds_rows(cell, column)) {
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
        let position = self.columns.position.start;
        let (cell, name) = (row.text(position), &self.columns.names[position]);
        let is_named = name.starts_with(char::is_alphabetic);
        let is_header = is_named && cell.eq_ignore_ascii_case(name);
        if self.has_header && row.line == self.first_line {
            return Ok(false);
        }
        if is_header && row.names() == self.columns.names {
            return Ok(false);
        }
        let first = row.text(0);
        if first.starts_with('#') && position != 0 {
            return Err(format!(
                "{} may be data or a comment; remove the #, or put a space after it",
                quoted(first)
            ));
        }
        if is_header {
            let first = self.first_line;
            return Err(format!("this header differs from that on line {first}; keep to one"));
        }
        if row.cells.len() == 1 && position != 0 {
            return Err(format!(
                "{} is not a row of the table; remove it, or put # and a space before it",
                quoted(first)
            ));
        }
        if width > self.columns.names.len() && !matches!(self.columns.layout, Layout::List) {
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
        // NumPy prints a grid on several lines.
        if first_line.contains('[') && cell.trim_end().ends_with([']', ')']) {
            return false;
        }
        let opens_before_the_data = column < self.columns.position.start.max(self.columns.chosen);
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
        fits(self.columns.position.start, has_no_words)
            && fits(self.columns.chosen, Decimal::is_number)
    }
}

/// A comment, or the fence of a Markdown code block.
pub(super) fn is_comment(row: &Row) -> bool {
    let first = row.text(0);
    let is_fence = row.cells[0].raw.trim_start().starts_with('`');
    first.starts_with("# ") || row.width() == 1 && (first.starts_with('#') || is_fence)
}

/// True of a heap and of a board, and of little prose.
fn has_no_words(text: &str) -> bool {
    text.chars().all(|c| !c.is_alphabetic() || "XOxo".contains(c))
}
