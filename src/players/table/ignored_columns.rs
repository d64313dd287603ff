//! Checks that no ignored column was meant to choose among the rows of a position.
//!
//! Without weights or values, those rows are equally likely. That is right whatever another column
//! means, as long as it says the same in each of them. Where it differs, numbers are refused, and
//! text gets a note.

use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::content::Content;
use super::entries::Entries;
use super::number::split_fraction;
use super::remark::Remark;
use super::sheet::Sheet;
use super::split::Row;
use crate::text::decimal::Decimal;
use crate::text::quoted;

enum Verdict {
    Ignore,
    Note,
    Refuse,
}

/// Refuses the table, or gives a note or none. `position_code` gives the code of the position of
/// the record with an index, if that position has several moves.
pub(super) fn check(
    sheet: &Sheet,
    entries: &Entries,
    position_code: &dyn Fn(usize) -> Option<u64>,
) -> Result<Option<Remark>, Remark> {
    let columns = &sheet.columns;
    let has_ignored_columns = (0..columns.names.len()).any(|column| columns.is_ignored(column));
    if columns.number.is_some() || !has_ignored_columns {
        return Ok(None);
    }
    // Comparing each row with the previous one of its position keeps the time linear.
    let mut previous_rows: FxHashMap<u64, Row> = FxHashMap::default();
    let (mut first_refusal, mut first_note) = (None, None);
    sheet.each_row(|row| {
        let record = entries.records.partition_point(|record| record.line <= row.line) - 1;
        let Some(code) = position_code(record) else { return Ok(()) };
        let Some(previous) = previous_rows.insert(code, row.clone()) else { return Ok(()) };
        for column in 0..previous.width().max(row.width()) {
            match judge(columns, column, previous.text(column), row.text(column)) {
                Verdict::Refuse if first_refusal.is_none() => {
                    let is_numeric = Content::of(previous.text(column)).is_numeric();
                    let example = if is_numeric { &previous } else { row };
                    first_refusal = Some(refusal(columns, column, example));
                }
                Verdict::Note if first_note.is_none() => first_note = Some(note(columns, column)),
                _ => {}
            }
        }
        Ok(())
    })?;
    match first_refusal {
        Some(refusal) => Err(refusal),
        None => Ok(first_note),
    }
}

/// Judges two cells of a column, from rows of one position.
fn judge(columns: &Columns, column: usize, first: &str, second: &str) -> Verdict {
    if !columns.is_ignored(column) || first == second {
        return Verdict::Ignore;
    }
    let contents = [Content::of(first), Content::of(second)];
    let has_numbers = contents.iter().any(|content| content.is_numeric());
    let are_row_labels = !has_numbers || is_row_number(first) && is_row_number(second);
    if columns.is_index(column) && are_row_labels {
        return Verdict::Ignore;
    }
    if contents.contains(&Content::Decimal) {
        return Verdict::Refuse;
    }
    if columns.is_for_notes(column) {
        return if has_numbers { Verdict::Note } else { Verdict::Ignore };
    }
    if has_numbers && !contents.contains(&Content::Text) { Verdict::Refuse } else { Verdict::Note }
}

fn is_row_number(text: &str) -> bool {
    let digits = text.strip_suffix(".0").unwrap_or(text);
    digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn refusal(columns: &Columns, column: usize, example: &Row) -> Remark {
    let cell = example.text(column);
    let is_readable = Decimal::is_number(cell) || split_fraction(cell).is_some();
    let respell = if is_readable { "" } else { " and write plain numbers such as 0.9" };
    let text = format!(
        "{} holds numbers, such as {}, and some positions have several rows; name it weight (a \
         weighted choice) or value (the highest wins){respell}, or remove it",
        columns.label(column),
        quoted(cell)
    );
    Remark::on_line(example.line, text)
}

fn note(columns: &Columns, column: usize) -> Remark {
    Remark::on_file(format!(
        "{} is ignored, so the moves of a position are equally likely; to favour some, give \
         numbers in a column named weight or value",
        columns.label(column)
    ))
}
