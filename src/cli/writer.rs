//! Writes a command's rows as data, or as text for people.

use super::destination::{Content, Destination};
use super::exit::Failure;
use crate::players::PlayerError;
use crate::view::{Columns, DataFormat, write_rows};

/// A long table for people is laid out this many rows at a time, so that memory stays bounded.
const PAGE: usize = 2_000;

pub(crate) struct ResultWriter {
    destination: Destination,
    /// `None` for a table for people.
    data: Option<DataFormat>,
}

impl ResultWriter {
    pub fn new(destination: Destination, data: Option<DataFormat>) -> Self {
        Self { destination, data }
    }

    /// Writes the rows, or what `view` makes for people.
    pub fn write<Row>(
        self,
        columns: &Columns<Row>,
        rows: &[Row],
        view: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        let Some(format) = self.data else { return self.destination.write_text(&view()) };
        let mut rows = rows.iter().map(|row| Ok(columns.fields(row)));
        let header = columns.header();
        self.destination.write(Content::Data, |out| write_rows(out, format, header, &mut rows))
    }

    /// As [`write`](Self::write), for more rows than memory should hold.
    pub fn stream<Row>(
        self,
        columns: &Columns<Row>,
        mut rows: impl Iterator<Item = Result<Row, PlayerError>>,
        view: impl Fn(&[Row]) -> String,
    ) -> Result<(), Failure> {
        if let Some(format) = self.data {
            let mut rows = rows.map(|row| Ok(columns.fields(&row?)));
            let header = columns.header();
            return self
                .destination
                .write(Content::Data, |out| write_rows(out, format, header, &mut rows));
        }
        let mut next_page = || rows.by_ref().take(PAGE).collect::<Result<Vec<Row>, _>>();
        self.destination.write(Content::Text, |out| {
            write!(out, "{}", view(&next_page()?))?;
            loop {
                let page = next_page()?;
                if page.is_empty() {
                    return Ok(());
                }
                write!(out, "\n{}", view(&page))?;
            }
        })
    }
}
