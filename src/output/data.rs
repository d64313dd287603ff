//! Rows as CSV or JSON, written as they come.

use std::borrow::Borrow;
use std::io::{self, Write};

use super::field::{Columns, Field};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dialect {
    #[default]
    Comma,
    /// Semicolons, decimal commas and a byte-order mark.
    Semicolon,
}

#[derive(Clone, Copy)]
pub(crate) enum DataFormat {
    Csv(Dialect),
    Json,
}

/// Writes nothing if the first row is an error, and leaves JSON unclosed after a later one, so
/// that part of a result cannot pass for the whole.
pub(crate) fn write_rows<T, E: From<io::Error>>(
    out: &mut dyn Write,
    format: DataFormat,
    columns: &Columns<T>,
    rows: impl IntoIterator<Item = Result<impl Borrow<T>, E>>,
) -> Result<(), E> {
    let mut rows = rows.into_iter();
    let rows = rows.next().transpose()?.map(Ok).into_iter().chain(rows);
    match format {
        DataFormat::Csv(dialect) => write_csv(out, dialect, columns, rows),
        DataFormat::Json => write_json(out, columns, rows),
    }
}

fn write_csv<T, E: From<io::Error>>(
    out: &mut dyn Write,
    dialect: Dialect,
    columns: &Columns<T>,
    rows: impl Iterator<Item = Result<impl Borrow<T>, E>>,
) -> Result<(), E> {
    let delimiter = match dialect {
        Dialect::Comma => b',',
        Dialect::Semicolon => out.write_all("\u{feff}".as_bytes()).map(|()| b';')?,
    };
    // A spreadsheet would turn the fraction 8/63 into a date.
    let columns: Vec<_> = columns.0.iter().filter(|it| !it.0.ends_with("_fraction")).collect();
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(out);
    writer.write_record(columns.iter().map(|(name, _)| name)).map_err(io_error)?;
    for row in rows {
        let row = row?;
        let cells = columns.iter().map(|(_, get)| cell(get(row.borrow()), dialect));
        writer.write_record(cells).map_err(io_error)?;
    }
    Ok(writer.flush()?)
}

/// Keeps the error's kind, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

fn cell(field: Field, dialect: Dialect) -> String {
    match field {
        Field::Empty => String::new(),
        // The apostrophe keeps a spreadsheet from running the text as a formula.
        Field::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        Field::Text(text) => text,
        Field::Whole(number) => number.to_string(),
        Field::Rate(rate) if dialect == Dialect::Semicolon => digits(rate).replace('.', ","),
        Field::Rate(rate) => digits(rate),
        Field::Flag(flag) => flag.to_string(),
    }
}

/// The fewest digits that read back as the same float.
fn digits(rate: f64) -> String {
    if rate > 0.0 && rate < 1e-5 { format!("{rate:e}") } else { rate.to_string() }
}

fn write_json<T, E: From<io::Error>>(
    out: &mut dyn Write,
    columns: &Columns<T>,
    rows: impl Iterator<Item = Result<impl Borrow<T>, E>>,
) -> Result<(), E> {
    out.write_all(b"[")?;
    let mut before_row = "\n";
    for row in rows {
        let row = row?;
        let fields =
            columns.0.iter().map(|(name, get)| format!("\"{name}\": {}", json(get(row.borrow()))));
        write!(out, "{before_row}  {{{}}}", fields.collect::<Vec<_>>().join(", "))?;
        before_row = ",\n";
    }
    Ok(out.write_all(b"\n]\n")?)
}

fn json(field: Field) -> String {
    match field {
        Field::Empty => "null".to_owned(),
        Field::Text(text) => serde_json::Value::String(text).to_string(),
        Field::Rate(rate) => serde_json::Value::from(rate).to_string(),
        whole_or_flag => cell(whole_or_flag, Dialect::Comma),
    }
}
