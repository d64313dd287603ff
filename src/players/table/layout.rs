//! Works out the columns of a learner's sheet, from their names or else from its first row.

use std::ops::Range;

use super::columns::{Columns, Layout, NumberColumn};
use super::entries::is_missing;
use super::games::{Fit, MoveShape, TableGame, whole_parts};
use super::keys::split_key;
use super::names::{self, Names, NumberKind};
use super::number::is_minus_infinity;
use super::split::Row;

/// The columns, if the row is a header that names the position.
pub(super) fn of_header(header: &Row) -> Option<Columns> {
    let names = header.names();
    let known = Names::new(names.iter().map(String::as_str));
    let position = known.find(names::POSITION)?;
    // In `pile1,pile2,heap,amount`, the heap is half of the move.
    if known.find_move().is_some_and(|(first, _)| first == position) {
        return None;
    }
    named(names, position..position + 1)
}

/// What the first row of data shows of its sheet.
pub(super) struct FirstRow {
    /// `None` if their names are not understood.
    pub columns: Option<Columns>,
    /// Whether the row before it is the header.
    pub has_header: bool,
}

/// `None` if the row holds no data.
pub(super) fn of_data(game: &dyn TableGame, row: &Row, before: Option<&Row>) -> Option<FirstRow> {
    if counts_columns(row, 0) && row.width() > 3 {
        return None;
    }
    // A spreadsheet pads a title with empty cells.
    let header = before.filter(|header| header.cells.len() >= row.width() && header.width() > 1);
    let index_column =
        header.is_some_and(|header| Columns::is_index_name(&header.text(0).to_lowercase()));
    let mut position = position_at(game, row, 0);
    // An index begins at 0, and could pass for a heap. But a heap of 0 has no number above 0.
    let is_index = row.text(0) == "0" && row.text(1).parse::<u32>().is_ok_and(|heap| heap > 0);
    if index_column && (is_index || position.as_ref().is_none_or(|position| position.len() > 1)) {
        position = position_at(game, row, 1);
    }
    let position = position?;
    let columns = match header {
        // pandas numbers the columns that have no names.
        Some(header) if counts_columns(header, position.start) => {
            Some(unnamed(game, row, position))
        }
        Some(header) => {
            let names = header.names();
            match named(names.clone(), position.clone()) {
                // Whatever its name, a lone column holds all that is kept for the position.
                None if names.len() == position.end + 1 => {
                    Some(Columns::new(names, position.clone(), Layout::Nested, position.end))
                }
                columns => columns,
            }
        }
        None => Some(unnamed(game, row, position)),
    };
    Some(FirstRow { columns, has_header: header.is_some() })
}

/// Whether the cells from `start` on are 0, 1, 2 and so on.
fn counts_columns(row: &Row, start: usize) -> bool {
    (start..row.width()).all(|column| row.text(column).parse() == Ok(column - start))
}

/// A position fills one column, or one for each of its cells or piles. Numbers must follow it.
fn position_at(game: &dyn TableGame, row: &Row, start: usize) -> Option<Range<usize>> {
    let is_followed_by_data = |end: usize| {
        let next = row.text(end);
        let has_digit = next.contains(|c: char| c.is_ascii_digit());
        end < row.width()
            && (has_digit || is_missing(next) || is_minus_infinity(next) || next == "{}")
    };
    let (cell, end) = (row.raw(start), start + game.position_parts());
    if is_followed_by_data(start + 1)
        && (game.fit(cell) != Fit::No
            || row.width() == start + 2 && split_key(game, cell).is_some())
    {
        return Some(start..start + 1);
    }
    if is_followed_by_data(end) && game.fit(&row.joined(start..end)) == Fit::Exact {
        return Some(start..end);
    }
    None
}

fn named(names: Vec<String>, position: Range<usize>) -> Option<Columns> {
    let mut known = Names::new(names.iter().map(String::as_str));
    for column in position.clone() {
        known.forget(column);
    }
    let numbers = known.find_numbers();
    let number_column = numbers.map(|(index, kind)| NumberColumn { index, kind: Some(kind) });
    let labels = move_labels(&names, &position);
    // Beside a value for each move, a column such as `best_action` only repeats the choice.
    if let Some((chosen, second_half)) = known.find_move() {
        let mut columns = Columns::new(names, position, Layout::Long, chosen);
        columns.second_half = second_half;
        columns.number = number_column;
        return Some(columns);
    }
    if let [(first, _), _, ..] = labels[..] {
        let word = names[first].split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        let is_value = ["v", "val"].contains(&word) || names::VALUE.contains(&word);
        let kind = if is_value { Some(NumberKind::Value) } else { None };
        let mut columns = Columns::new(names, position, Layout::Wide(labels), first);
        columns.number = Some(NumberColumn { index: first, kind });
        return Some(columns);
    }
    let contents = numbers.map(|(index, _)| index).or(known.find(names::CONTENTS))?;
    if contents != position.end && numbers.is_some() && names.len() == position.end + 2 {
        // `state,choice,q`: whatever its name, the column between can only be the move.
        let mut columns = Columns::new(names, position.clone(), Layout::Long, position.end);
        columns.number = number_column;
        return Some(columns);
    }
    let mut columns = Columns::new(names, position, Layout::Nested, contents);
    columns.number = number_column;
    Some(columns)
}

/// The columns that are named for moves, as `q0`, `take 2` and `(0, 1)` are, with those moves.
/// Their names must be alike but for the digits.
fn move_labels(names: &[String], position: &Range<usize>) -> Vec<(usize, String)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut labels = Vec::new();
    let mut pattern = None;
    for (column, name) in names.iter().enumerate() {
        if position.contains(&column) || Columns::is_index_name(name) {
            continue;
        }
        let numbers: Vec<&str> =
            name.split(|c| !is_digit(c)).filter(|run| !run.is_empty()).collect();
        let label = match numbers[..] {
            [] => continue,
            [number] => number.to_owned(),
            [number, "0"] if name.ends_with(".0") => number.to_owned(),
            [first, second] => format!("({first}, {second})"),
            _ => return Vec::new(),
        };
        let letters = name.replace(is_digit, "");
        if *pattern.get_or_insert_with(|| letters.clone()) != letters {
            return Vec::new();
        }
        labels.push((column, label));
    }
    labels
}

/// With no names, the number of columns after the position tells what they are.
fn unnamed(game: &dyn TableGame, row: &Row, position: Range<usize>) -> Columns {
    let (start, shape) = (position.end, game.move_shape());
    // The last cells of a board may be taken, and so have no number.
    let width = if shape == MoveShape::Cell(row.cells.len() - start) {
        row.cells.len()
    } else {
        row.width()
    };
    let is_move = |column| {
        let text = row.text(column);
        whole_parts(text).is_some_and(|parts| !parts.is_empty())
            || shape != MoveShape::Amount
            || text.ends_with("e+00")
                && text.parse::<f64>().is_ok_and(|number| number.fract() == 0.0)
    };
    let (layout, second_half) = match width - start {
        1 => (Layout::Nested, None),
        2 if is_move(start) => (Layout::Long, None),
        3 if shape != MoveShape::Amount => (Layout::Long, Some(start + 1)),
        _ => (Layout::List, None),
    };
    let has_number = matches!(layout, Layout::Long);
    let mut columns = Columns::new(vec![String::new(); width], position, layout, start);
    columns.second_half = second_half;
    if has_number {
        columns.number = Some(NumberColumn { index: width - 1, kind: None });
    }
    columns
}
