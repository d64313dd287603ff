//! Named columns, which read a result's fields off a row.

use super::field::Field;
use crate::core::exact::Chance;

/// The fields of one kind of row, in order.
pub(crate) struct Columns<'a, Row> {
    header: Vec<ColumnName>,
    getters: Vec<Getter<'a, Row>>,
}

type Getter<'a, Row> = Box<dyn Fn(&Row) -> Field + 'a>;

pub(crate) struct ColumnName {
    pub name: String,
    /// CSV leaves fractions out, since a spreadsheet would turn 8/63 into a date.
    pub is_fraction: bool,
}

impl<'a, Row> Columns<'a, Row> {
    pub fn new() -> Self {
        Self { header: Vec::new(), getters: Vec::new() }
    }

    pub fn add<F: Into<Field>>(&mut self, name: &str, get: impl Fn(&Row) -> F + 'a) {
        self.header.push(ColumnName { name: name.to_owned(), is_fraction: false });
        self.getters.push(Box::new(move |row| get(row).into()));
    }

    pub fn add_text<T: ToString + ?Sized>(&mut self, name: &str, get: impl Fn(&Row) -> &T + 'a) {
        self.add(name, move |row| Field::text(get(row).to_string()));
    }

    /// A column with the same value in every row.
    pub fn add_constant(&mut self, name: &str, value: impl Into<Field>) {
        let field = value.into();
        self.add(name, move |_| field.clone());
    }

    pub fn add_fraction(&mut self, name: &str, get: impl Fn(&Row) -> Option<&Chance> + 'a) {
        self.header.push(ColumnName { name: name.to_owned(), is_fraction: true });
        self.getters.push(Box::new(move |row| get(row).map(Field::fraction).into()));
    }

    pub fn header(&self) -> &[ColumnName] {
        &self.header
    }

    pub fn fields(&self, row: &Row) -> Vec<Field> {
        self.getters.iter().map(|get| get(row)).collect()
    }
}
