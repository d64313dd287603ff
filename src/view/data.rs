//! Rows as CSV or JSON, written a page at a time.

use std::io::{self, Write};

use super::columns::{ColumnName, Columns, Field};
use super::pages::Page;
use super::quick_games::OWN_FIELDS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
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

/// It writes nothing before the first page, and leaves JSON unclosed until it is finished, so that
/// part of a result cannot pass for the whole.
pub(crate) struct DataWriter<'w> {
    out: &'w mut dyn Write,
    format: DataFormat,
    has_begun: bool,
    /// Kept from page to page, for its memory.
    bytes: Vec<u8>,
}

impl<'w> DataWriter<'w> {
    pub fn new(out: &'w mut dyn Write, format: DataFormat) -> Self {
        Self { out, format, has_begun: false, bytes: Vec::new() }
    }

    /// Only the first page may have no rows.
    pub fn write(
        &mut self,
        header: &[ColumnName],
        rows: &mut dyn Iterator<Item = Vec<Field>>,
    ) -> io::Result<()> {
        match self.format {
            DataFormat::Csv(dialect) => self.write_csv(dialect, header, rows)?,
            DataFormat::Json => self.write_json(header, rows)?,
        }
        self.has_begun = true;
        Ok(())
    }

    /// The same for a page, by the quick way if it has one.
    pub fn write_page(&mut self, page: Page) -> io::Result<()> {
        let Some(quick) = &page.quick else { return self.write(page.header, page.rows) };
        let Some(first) = page.rows.next() else { return Ok(()) };
        self.write(page.header, &mut [first.clone()].into_iter())?;

        // A row with a mark in place of each of its own fields shows what stands between them.
        let mut specimen = first;
        for (column, field) in page.header.iter().zip(&mut specimen) {
            if OWN_FIELDS.contains(&column.name.as_str()) {
                let is_quoted = matches!((&field, self.format), (Field::Text(_), DataFormat::Json));
                *field = Field::Whole(if is_quoted { "\"\0\"" } else { "\0" }.to_owned());
            }
        }
        let mut row = Vec::new();
        DataWriter { out: &mut row, format: self.format, has_begun: true, bytes: Vec::new() }
            .write(page.header, &mut [specimen].into_iter())?;
        let shared = Vec::from_iter(String::from_utf8_lossy(&row).split('\0').map(str::to_owned));

        self.bytes.clear();
        quick.spell_later_rows(&shared, &mut self.bytes);
        self.out.write_all(&self.bytes)
    }

    pub fn finish(self) -> io::Result<()> {
        match self.format {
            DataFormat::Csv(_) => Ok(()),
            DataFormat::Json => self.out.write_all(b"\n]\n"),
        }
    }

    fn write_csv(
        &mut self,
        dialect: Dialect,
        header: &[ColumnName],
        rows: &mut dyn Iterator<Item = Vec<Field>>,
    ) -> io::Result<()> {
        if dialect == Dialect::Semicolon && !self.has_begun {
            self.out.write_all("\u{feff}".as_bytes())?;
        }
        let delimiter = if dialect == Dialect::Semicolon { b';' } else { b',' };
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(&mut self.out);
        if !self.has_begun {
            let shown = header.iter().filter(|column| !column.is_fraction);
            writer.write_record(shown.map(|column| &column.name)).map_err(io_error)?;
        }
        for row in rows {
            let shown = header.iter().zip(row).filter(|(column, _)| !column.is_fraction);
            writer
                .write_record(shown.map(|(_, field)| csv_cell(field, dialect)))
                .map_err(io_error)?;
        }
        writer.flush()
    }

    fn write_json(
        &mut self,
        header: &[ColumnName],
        rows: &mut dyn Iterator<Item = Vec<Field>>,
    ) -> io::Result<()> {
        let mut before_row = ",\n";
        if !self.has_begun {
            self.out.write_all(b"[")?;
            before_row = "\n";
        }
        for row in rows {
            let mut members = Vec::new();
            for (column, field) in header.iter().zip(row) {
                members.push(format!("\"{}\": {}", column.name, json_value(field)));
            }
            write!(self.out, "{before_row}  {{{}}}", members.join(", "))?;
            before_row = ",\n";
        }
        Ok(())
    }
}

/// A whole CSV file.
pub(crate) fn csv_text(
    dialect: Dialect,
    header: &[ColumnName],
    rows: &mut dyn Iterator<Item = Vec<Field>>,
) -> io::Result<String> {
    let mut bytes = Vec::new();
    DataWriter::new(&mut bytes, DataFormat::Csv(dialect)).write(header, rows)?;
    String::from_utf8(bytes).map_err(io::Error::other)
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
        Field::Text(text) | Field::Whole(text) | Field::Large(text) => text,
        Field::Rate(rate) if dialect == Dialect::Semicolon => digits(rate).replace('.', ","),
        Field::Rate(rate) => digits(rate),
        Field::Flag(flag) => flag.to_string(),
    }
}

/// The fewest digits that read back as the same float.
fn digits(rate: f64) -> String {
    if rate > 0.0 && rate < 1e-5 { format!("{rate:e}") } else { rate.to_string() }
}

fn json_value(field: Field) -> String {
    match field {
        Field::Empty => "null".to_owned(),
        Field::Text(text) | Field::Large(text) => serde_json::Value::String(text).to_string(),
        Field::Whole(digits) => digits,
        Field::Rate(rate) => serde_json::Value::from(rate).to_string(),
        Field::Flag(flag) => flag.to_string(),
    }
}

impl<Row> Columns<'_, Row> {
    /// These rows as a whole CSV file.
    pub fn csv<'r>(
        &self,
        rows: impl IntoIterator<Item = &'r Row>,
        dialect: Dialect,
    ) -> io::Result<String>
    where
        Row: 'r,
    {
        csv_text(dialect, self.header(), &mut rows.into_iter().map(|row| self.fields(row)))
    }
}
