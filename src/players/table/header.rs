//! Finds where a sheet begins, and its delimiter and columns.

use super::cell::trimmed;
use super::columns::Columns;
use super::games::TableGame;
use super::layout::FirstRow;
use super::remark::Remark;
use super::sheet::{Sheet, is_comment};
use super::split::{Row, Splitter};
use super::{layout, python};
use crate::text::decimal::Decimal;
use crate::text::quoted;

/// The table must begin among this many first lines that are not blank.
const TITLE_LINES: usize = 100;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// With no header to go by, a rarer delimiter is tried before one that a cell may hold.
const LEARNERS_DELIMITERS: [char; 6] = [';', '\t', ',', '|', ':', ' '];

pub(super) fn find<'a>(game: &dyn TableGame, text: &'a str) -> Result<Sheet<'a>, Remark> {
    if let Some(sheet) = under_own_header(text)? {
        return Ok(sheet);
    }
    let declared = text.lines().next().and_then(declared_delimiter);
    let delimiters = declared.into_iter().chain(LEARNERS_DELIMITERS);
    let sheets = delimiters.filter_map(|delimiter| learners_sheet(game, text, delimiter));
    // Prose has spaces and colons, so those delimiters are the last resort.
    let best = sheets.min_by_key(|sheet| (matches!(sheet.delimiter, ' ' | ':'), sheet.first_line));
    best.ok_or_else(|| no_sheet(game, text))
}

/// The header is the first line that some delimiter splits into `position` and `move`.
pub(super) fn under_own_header(text: &str) -> Result<Option<Sheet<'_>>, Remark> {
    let mut declared = None;
    let mut rest = text;
    let mut titles = 0;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let from_line = rest;
        rest = &rest[line.len()..];
        if line.trim().is_empty() {
            continue;
        }
        declared = declared_delimiter(line).or(declared);
        for delimiter in declared.into_iter().chain(DELIMITERS) {
            if own_columns_in(line, number, delimiter)?.is_none() {
                continue;
            }
            // Read again without stopping at the line end, as a quoted name may go on.
            if let Some(columns) = own_columns_in(from_line, number, delimiter)? {
                return Ok(Some(Sheet {
                    text: from_line,
                    first_line: number,
                    has_header: true,
                    delimiter,
                    columns,
                }));
            }
        }
        titles += 1;
        if titles == TITLE_LINES {
            break;
        }
    }
    Ok(None)
}

/// Excel declares a delimiter with a line such as `sep=;`.
fn declared_delimiter(line: &str) -> Option<char> {
    match *trimmed(line).as_bytes() {
        [b's', b'e', b'p', b'=', delimiter] => Some(char::from(delimiter)),
        _ => None,
    }
}

/// The columns, if the text begins with a header.
fn own_columns_in(text: &str, line: usize, delimiter: char) -> Result<Option<Columns>, Remark> {
    match Splitter::new(text, line, delimiter).next_row() {
        Some(row) => Columns::from_own_names(row.names(), line),
        None => Ok(None),
    }
}

/// It begins at a header with known names, or at the first row with a position, or just above it.
fn learners_sheet<'a>(game: &dyn TableGame, text: &'a str, delimiter: char) -> Option<Sheet<'a>> {
    let mut splitter = Splitter::new(text, 1, delimiter);
    let mut before: Option<(&str, Row)> = None;
    let mut titles = 0;
    while titles < TITLE_LINES {
        let from_row = splitter.rest();
        // `numpy.savetxt` puts `# ` before the header.
        let unmarked = from_row.strip_prefix("# ");
        let mut row = splitter.next_row()?;
        let is_rule = row.cells.iter().all(|cell| cell.text().chars().all(|c| "-:".contains(c)));
        if is_rule {
            continue;
        }
        titles += 1;
        let is_data = unmarked.is_none() && !is_comment(&row);
        if let Some(header) = unmarked {
            let line = header.lines().next().unwrap_or("");
            row = Splitter::new(line, row.line, delimiter).next_row().unwrap_or(row);
        }
        let text = unmarked.unwrap_or(from_row);
        if let Some(columns) = layout::of_header(&row) {
            return Some(Sheet {
                text,
                first_line: row.line,
                has_header: true,
                delimiter,
                columns,
            });
        }
        let header = before.as_ref().map(|(_, header)| header);
        if is_data
            && let Some(FirstRow { columns, has_header }) = layout::of_data(game, &row, header)
        {
            let (text, first) = match before {
                Some(header) if has_header => header,
                _ => (text, row),
            };
            return Some(Sheet {
                text,
                first_line: first.line,
                has_header,
                delimiter,
                columns: columns?,
            });
        }
        before = Some((text, row));
    }
    None
}

fn no_sheet(game: &dyn TableGame, text: &str) -> Remark {
    let remedy = "a table begins with a header such as position,move,weight";
    let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let Some((first, number)) = lines.next() else {
        return Remark::on_file(format!("is empty; {remedy}"));
    };
    if let Some((last, last_number)) = lines.take(TITLE_LINES).last() {
        let cells: Vec<&str> = last.trim().split(LEARNERS_DELIMITERS).collect();
        if cells.len() > 1 && cells.iter().all(|cell| Decimal::is_number(cell)) {
            let is_packed = cells[0].parse::<u64>().is_ok_and(|number| number > 2);
            if !is_packed {
                let load = "numpy.loadtxt(open(source).read().replace(\",\", \" \").splitlines())";
                return python::rows_without_positions(game, load);
            }
            if game.position_parts() > 1 {
                return python::unreadable_position(game, cells[0], last_number);
            }
        }
    }
    let text = format!(
        "{} lacks the columns position and move, and no row begins with a position of this game; {remedy}",
        quoted(first)
    );
    Remark::on_line(number, text)
}
