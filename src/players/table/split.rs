//! Splits text into rows of cells.
//!
//! The rules are those of the `csv` crate, which a test compares. That crate cannot be used here:
//! it allows no space before an opening quote, and does not tell whether a quote was closed.

use std::borrow::Cow;
use std::ops::Range;

use super::cell::Cell;
use crate::text::join;

#[derive(Clone, Default)]
pub(super) struct Row<'a> {
    /// The line on which the row begins.
    pub line: usize,
    pub cells: Vec<Cell<'a>>,
    /// Whether a stray quote has made other rows part of one of the cells.
    pub swallows_rows: bool,
}

impl Row<'_> {
    /// The text in a column, which is empty past the row's end.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", Cell::text)
    }

    /// The same with any padding.
    pub fn raw(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.raw)
    }

    /// Several columns as one text, with commas between them.
    pub fn joined(&self, columns: Range<usize>) -> String {
        join(columns.map(|column| self.raw(column).trim()), ",")
    }

    /// The number of cells, without the empty ones at the end.
    pub fn width(&self) -> usize {
        match self.cells.iter().rposition(|cell| !cell.text().is_empty()) {
            Some(last) => last + 1,
            None => 0,
        }
    }

    /// The cells as the names of columns: in lower case, without the empty ones at the end.
    pub fn names(&self) -> Vec<String> {
        (0..self.width()).map(|column| self.text(column).to_lowercase()).collect()
    }
}

pub(super) struct Splitter<'a> {
    /// The text that has not been split yet.
    rest: &'a str,
    line: usize,
    delimiter: char,
    /// In Markdown, `\|` is a pipe within a cell.
    is_markdown: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, first_line: usize, delimiter: char) -> Self {
        let is_markdown = delimiter == '|' && text.trim_start().starts_with('|');
        Self { rest: text, line: first_line, delimiter, is_markdown }
    }

    /// The text that has not been split yet.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn next_row(&mut self) -> Option<Row<'a>> {
        let mut row = Row::default();
        if self.read_row(&mut row, |_, _| false) { Some(row) } else { None }
    }

    /// Puts the next row into `row`, unless the text is at its end. `holds_rows` is given the text
    /// and the column of each quoted cell, and says whether the text looks like rows of the table.
    pub fn read_row(
        &mut self,
        row: &mut Row<'a>,
        holds_rows: impl Fn(&str, usize) -> bool,
    ) -> bool {
        if self.rest.is_empty() {
            return false;
        }
        row.line = self.line;
        row.cells.clear();
        row.swallows_rows = false;
        loop {
            self.read_cell(row, &holds_rows);
            let has_more_cells = self.rest.starts_with(self.delimiter);
            if !self.rest.is_empty() {
                // The delimiter or the line end, each of which is one byte.
                self.advance(1);
            }
            if !has_more_cells {
                return true;
            }
        }
    }

    fn read_cell(&mut self, row: &mut Row<'a>, holds_rows: impl Fn(&str, usize) -> bool) {
        let unpadded = self.without_padding(self.rest);
        if let Some(after_opening) = unpadded.strip_prefix('"') {
            let (inside, after_closing) = split_at_closing_quote(after_opening);
            let ends_cell = after_closing.is_some_and(|after| self.is_end_of_cell(after));
            // A quote that is not properly closed is suspect as soon as it passes a delimiter.
            let swallows_rows = holds_rows(inside, row.cells.len())
                || !ends_cell && inside.lines().skip(1).any(|line| line.contains(self.delimiter));

            // After a space, a doubtful quote is plain text, such as a ditto mark.
            let is_padded = unpadded.len() < self.rest.len();
            if !is_padded || ends_cell && !swallows_rows {
                self.advance(self.rest.len() - after_closing.unwrap_or("").len());
                let after = self.read_unquoted();
                let raw = if after.is_empty() && !inside.contains('"') {
                    Cow::Borrowed(inside)
                } else {
                    Cow::Owned(inside.replace("\"\"", "\"") + after)
                };
                row.cells.push(Cell { raw, is_quoted: true });
                row.swallows_rows |= swallows_rows;
                return;
            }
        }
        row.cells.push(Cell { raw: Cow::Borrowed(self.read_unquoted()), is_quoted: false });
    }

    /// Reads up to the next delimiter or line end.
    fn read_unquoted(&mut self) -> &'a str {
        let (bytes, delimiter) = (self.rest.as_bytes(), self.delimiter as u8);
        let is_escaped = |index: usize| self.is_markdown && bytes[..index].ends_with(b"\\");
        let mut length = 0;
        while let Some(&byte) = bytes.get(length) {
            if byte == b'\n' || byte == delimiter && !is_escaped(length) {
                break;
            }
            length += 1;
        }
        let (cell, rest) = self.rest.split_at(length);
        self.rest = rest;
        cell
    }

    /// Moves past some bytes, counting the lines, and returns them.
    fn advance(&mut self, length: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(length);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        passed
    }

    fn without_padding(&self, text: &'a str) -> &'a str {
        text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n' && c != self.delimiter)
    }

    fn is_end_of_cell(&self, text: &'a str) -> bool {
        let text = self.without_padding(text);
        text.is_empty() || text.starts_with([self.delimiter, '\n'])
    }
}

/// The text before the closing quote and, if there is one, the text after it. A doubled quote
/// stands for one quote, and closes nothing.
fn split_at_closing_quote(text: &str) -> (&str, Option<&str>) {
    let mut from = 0;
    while let Some(distance) = text[from..].find('"') {
        let quote = from + distance;
        let after = &text[quote + 1..];
        if !after.starts_with('"') {
            return (&text[..quote], Some(after));
        }
        from = quote + 2;
    }
    (text, None)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn cells_are_those_of_the_csv_crate(text in "[aé,\"\n]{0,24}") {
            let mut builder = csv::ReaderBuilder::new();
            builder.has_headers(false).flexible(true);
            let mut expected: Vec<Vec<String>> = Vec::new();
            for record in builder.from_reader(text.as_bytes()).records() {
                expected.push(record.unwrap().iter().map(str::to_owned).collect());
            }

            let mut splitter = Splitter::new(&text, 1, ',');
            let mut found: Vec<Vec<String>> = Vec::new();
            while let Some(row) = splitter.next_row() {
                found.push(row.cells.iter().map(|cell| cell.raw.to_string()).collect());
            }

            // The crate skips blank lines.
            expected.retain(|cells| cells != &[""]);
            found.retain(|cells| cells != &[""]);
            prop_assert_eq!(found, expected);
        }
    }
}
