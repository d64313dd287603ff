//! Takes the positions, moves and numbers out of a sheet's rows.

use std::borrow::Cow;

use super::columns::Layout;
use super::entries::{Convention, Entries, Form, Span};
use super::games::{TableGame, parts_of};
use super::lists;
use super::literal::{self, Inside, Literal};
use super::names::NumberKind;
use super::nested::Collector;
use super::remark::Remark;
use super::sheet::Sheet;
use super::split::Row;

pub(super) fn entries_of(
    game: &dyn TableGame,
    sheet: &Sheet,
    afterstates: Option<NumberKind>,
) -> Result<Entries, Remark> {
    let columns = &sheet.columns;
    let mut entries = match &columns.layout {
        Layout::Long => long(sheet)?,
        Layout::Wide(labels) => wide(sheet, labels)?,
        Layout::List => list(game, sheet)?,
        Layout::Nested => nested(game, sheet, afterstates)?,
    };
    if let Some(number) = columns.number {
        entries.kind = number.kind;
        if matches!(columns.layout, Layout::Long) && number.kind.is_some() {
            entries.number_name = crate::text::safe(&columns.names[number.index]);
        }
    }
    entries.has_own_header = columns.is_own_header;
    entries.convention = Convention::of(&entries, sheet.delimiter);
    Ok(entries)
}

fn long(sheet: &Sheet) -> Result<Entries, Remark> {
    let columns = &sheet.columns;
    let mut entries = Entries::new(if columns.number.is_some() { Form::Long } else { Form::Moves });
    sheet.each_row(|row| {
        entries.begin(&position(sheet, row), row.line);
        let chosen = match columns.second_half {
            Some(second) => format!("({}, {})", row.text(columns.chosen), row.text(second)).into(),
            None => Cow::from(row.text(columns.chosen)),
        };
        let number = match columns.number {
            Some(number) if columns.is_own_header => row.text(number.index),
            Some(number) => unwrapped(row.text(number.index)),
            None => "",
        };
        entries.add(&chosen, number, row.line)
    })?;
    let has_no_names = columns.number.is_some_and(|number| number.kind.is_none());
    let mut positions = rustc_hash::FxHashSet::default();
    if has_no_names
        && entries.records.iter().all(|record| {
            record.entries.len() == 1 && positions.insert(entries.text(record.position))
        })
    {
        return Err(Remark::on_file(
            "has one row for each position, and its columns could mean several things; name them \
             in a header, such as state,action,q or state,row,column or state,q1,q2",
        ));
    }
    Ok(entries)
}

fn wide(sheet: &Sheet, labels: &[(usize, String)]) -> Result<Entries, Remark> {
    let mut entries = Entries::new(Form::Wide);
    let labels: Vec<_> =
        labels.iter().map(|(column, label)| (*column, entries.store(label))).collect();
    sheet.each_row(|row| {
        entries.begin(&position(sheet, row), row.line);
        for &(column, label) in labels.iter().take_while(|(column, _)| *column < row.cells.len()) {
            entries.add_stored(label, unwrapped(row.text(column)), row.line)?;
        }
        Ok(())
    })?;
    Ok(entries)
}

fn list(game: &dyn TableGame, sheet: &Sheet) -> Result<Entries, Remark> {
    let mut entries = Entries::new(Form::List);
    let mut places: Vec<Span> = Vec::new();
    sheet.each_row(|row| {
        entries.begin(&position(sheet, row), row.line);
        let end = row.width().max(row.cells.len().min(sheet.columns.names.len()));
        for (place, column) in (sheet.columns.chosen..end).enumerate() {
            if place == places.len() {
                places.push(entries.store(&place.to_string()));
            }
            entries.add_stored(places[place], unwrapped(row.text(column)), row.line)?;
        }
        Ok(())
    })?;
    lists::find_moves_and_numbers_in_turn(game.move_shape(), &mut entries);
    Ok(entries)
}

fn nested(
    game: &dyn TableGame,
    sheet: &Sheet,
    afterstates: Option<NumberKind>,
) -> Result<Entries, Remark> {
    let named = sheet.columns.number.and_then(|number| number.kind);
    let mut collector = Collector::new(game, afterstates.or(named));
    sheet.each_row(|row| {
        let (text, line) = (row.text(sheet.columns.chosen), row.line);
        let value = if text.ends_with([')', ']', '}']) {
            let mut literals = literal::parse(text, line).map_err(|error| error.text)?;
            if literals.len() == 1 { literals.pop() } else { None }
        } else {
            None
        };
        let value = value.unwrap_or(Literal { line, text: text.into(), inside: Inside::Nothing });
        collector.add_pair(&position(sheet, row), &value).map_err(|error| error.text)
    })?;
    collector.finish()
}

fn position<'r>(sheet: &Sheet, row: &'r Row) -> Cow<'r, str> {
    let columns = sheet.columns.position.clone();
    if columns.len() == 1 { row.raw(columns.start).into() } else { row.joined(columns).into() }
}

/// The `0.5` in `np.float64(0.5)` or `[0.5]`. A spreadsheet's `(0.5)` may be negative, so it stays.
fn unwrapped(number: &str) -> &str {
    if number.ends_with([')', ']'])
        && !number.starts_with('(')
        && let [inside] = parts_of(number)[..]
    {
        return inside;
    }
    number
}
