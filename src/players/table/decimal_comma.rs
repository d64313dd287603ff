//! Finds a decimal comma that was taken for a delimiter.
//!
//! Under `position,move,weight,note`, the row `4,1,0,9` has the weight 0 and the note 9, though its
//! author probably meant 0.9. The rest of the ignored column tells which is more likely.

use super::content::Content;
use super::remark::Remark;
use super::sheet::Sheet;
use super::split::Row;
use crate::text::decimal::Decimal;
use crate::text::quoted;

/// What the rows have in the first ignored column after the weights or values.
#[derive(Default)]
struct Evidence {
    /// Numbers that a decimal comma could have pushed there.
    suspects: usize,
    /// Numbers that it could not.
    other_numbers: usize,
    empty_or_text: usize,
    /// Whether a suspect, with its decimals, would be outside -1 to 1, unlike a probability.
    has_large_suspect: bool,
    /// The line and the text of the first suspect whose decimals would change the number.
    example: Option<(usize, String)>,
}

/// Refuses the table, or gives a note or none.
pub(super) fn check(sheet: &Sheet) -> Result<Option<Remark>, Remark> {
    let columns = &sheet.columns;
    let Some(number) = columns.number else { return Ok(None) };
    if sheet.delimiter != ',' {
        return Ok(None);
    }
    let mut later_columns = number.index + 1..columns.names.len();
    let Some(ignored) = later_columns.find(|&column| columns.is_ignored(column)) else {
        return Ok(None);
    };
    let mut evidence = Evidence::default();
    sheet.each_row(|row| {
        evidence.add(row, number.index, ignored);
        Ok(())
    })?;
    let Some((line, example)) = evidence.example else { return Ok(None) };
    if evidence.other_numbers > 0 {
        return Ok(None);
    }

    let expects_no_numbers = columns.is_for_notes(ignored) || columns.is_unnamed(ignored);
    let are_all_small = !evidence.has_large_suspect;
    let has_gaps = evidence.empty_or_text > 0;
    let is_likely = if has_gaps {
        expects_no_numbers || are_all_small || evidence.suspects <= evidence.empty_or_text
    } else {
        expects_no_numbers && are_all_small
    };
    let is_possible = has_gaps || expects_no_numbers || are_all_small;

    let (name, column, example) =
        (&columns.names[number.index], columns.label(ignored), quoted(&example));
    if is_likely {
        let text = format!(
            "{example} looks like one {name} with a decimal comma, which pushes a number into \
             {column}; write it with a point or in quotes, or, if these are two cells, add .0 to \
             the {name}"
        );
        return Err(Remark::on_line(line, text));
    }
    if is_possible {
        let text = format!(
            "{example} is read as two cells, and {column} is ignored; if that is a decimal comma, \
             write the {name} with a point or in quotes"
        );
        return Ok(Some(Remark::on_line(line, text)));
    }
    Ok(None)
}

impl Evidence {
    fn add(&mut self, row: &Row, number_column: usize, ignored_column: usize) {
        match Content::of(row.text(ignored_column)) {
            Content::Empty | Content::Text => self.empty_or_text += 1,
            Content::Missing => {}
            Content::NumberLike => self.other_numbers += 1,
            Content::Decimal => {
                // Where the position or the move comes next, every whole weight is followed by
                // digits, so only a 0 is suspect.
                let is_next = ignored_column == number_column + 1;
                match halves(row, number_column) {
                    Some((whole, decimals)) if is_next || is_zero(whole) => {
                        self.add_suspect(row.line, whole, decimals);
                    }
                    _ => self.other_numbers += 1,
                }
            }
        }
    }

    fn add_suspect(&mut self, line: usize, whole: &str, decimals: &str) {
        self.suspects += 1;
        // `1,0` is 1 either way, but `1,000` may be a thousand.
        let changes_nothing = decimals != "000" && decimals.bytes().all(|digit| digit == b'0');
        if changes_nothing {
            return;
        }
        self.has_large_suspect |= !is_zero(whole);
        if self.example.is_none() {
            self.example = Some((line, format!("{whole},{decimals}")));
        }
    }
}

/// A cell and the next one, if they make one number together with the comma between them.
fn halves<'a>(row: &'a Row, column: usize) -> Option<(&'a str, &'a str)> {
    let (before, after) = (row.cells.get(column)?, row.cells.get(column + 1)?);
    if before.is_quoted || after.is_quoted {
        return None;
    }
    let (whole, decimals) = (before.raw.trim_start(), after.raw.trim_end());
    let digits = whole.trim_start_matches(['-', '−', '+']);
    let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let are_decimals = decimals.starts_with(|c: char| c.is_ascii_digit())
        && !decimals.contains('.')
        && Decimal::is_number(decimals);
    if is_whole && are_decimals { Some((whole, decimals)) } else { None }
}

fn is_zero(whole: &str) -> bool {
    !whole.contains(|digit| matches!(digit, '1'..='9'))
}
