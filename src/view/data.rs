//! Rows as CSV or JSON, written as they come.

use std::io::{
    Write, {self},
};

use super::columns::ColumnName;
use super::field::Field;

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
pub(crate) fn write_rows<E: From<io::Error>>(
    out: &mut dyn Write,
    format: DataFormat,
    header: &[ColumnName],
    rows: &mut dyn Iterator<Item = Result<Vec<Field>, E>>,
) -> Result<(), E> {
    let mut rows = rows.peekable();
    if let Some(Err(error)) = rows.next_if(Result::is_err) {
        return Err(error);
    }
    match format {
        DataFormat::Csv(dialect) => write_csv(out, dialect, header, rows),
        DataFormat::Json => write_json(out, header, rows),
    }
}

fn write_csv<E: From<io::Error>>(
    out: &mut dyn Write,
    dialect: Dialect,
    header: &[ColumnName],
    rows: impl Iterator<Item = Result<Vec<Field>, E>>,
) -> Result<(), E> {
    let mut builder = csv::WriterBuilder::new();
    if dialect == Dialect::Semicolon {
        out.write_all("\u{feff}".as_bytes())?;
        builder.delimiter(b';');
    }
    let mut writer = builder.from_writer(out);
    let shown = header.iter().filter(|column| !column.is_fraction);
    writer.write_record(shown.map(|column| &column.name)).map_err(io_error)?;
    for row in rows {
        let shown = header.iter().zip(row?).filter(|(column, _)| !column.is_fraction);
        writer.write_record(shown.map(|(_, field)| csv_cell(field, dialect))).map_err(io_error)?;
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

fn csv_cell(field: Field, dialect: Dialect) -> String {
    match field {
        Field::Empty => String::new(),
        // The apostrophe keeps a spreadsheet from running the text as a formula.
        Field::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        Field::Text(text) | Field::Whole(text) => text,
        Field::Rate(rate) if dialect == Dialect::Semicolon => digits(rate).replace('.', ","),
        Field::Rate(rate) => digits(rate),
        Field::Flag(flag) => flag.to_string(),
    }
}

/// The fewest digits that read back as the same float.
fn digits(rate: f64) -> String {
    if rate > 0.0 && rate < 1e-5 { format!("{rate:e}") } else { rate.to_string() }
}

fn write_json<E: From<io::Error>>(
    out: &mut dyn Write,
    header: &[ColumnName],
    rows: impl Iterator<Item = Result<Vec<Field>, E>>,
) -> Result<(), E> {
    out.write_all(b"[")?;
    let mut before_row = "\n";
    for row in rows {
        let mut members = Vec::new();
        for (column, field) in header.iter().zip(row?) {
            members.push(format!("\"{}\": {}", column.name, json_value(field)));
        }
        write!(out, "{before_row}  {{{}}}", members.join(", "))?;
        before_row = ",\n";
    }
    Ok(out.write_all(b"\n]\n")?)
}

fn json_value(field: Field) -> String {
    match field {
        Field::Empty => "null".to_owned(),
        Field::Text(text) => serde_json::Value::String(text).to_string(),
        Field::Whole(digits) => digits,
        Field::Rate(rate) => serde_json::Value::from(rate).to_string(),
        Field::Flag(flag) => flag.to_string(),
    }
}
