//! Typed fields, and the named columns that read them off a row.

use super::brief::Brief;
use crate::core::exact::Chance;
use crate::kits::Spelling;

#[derive(Clone, PartialEq)]
pub(crate) enum Field {
    Empty,
    Text(String),
    /// The digits of a whole number of any size.
    Whole(String),
    /// The same, for a count that is often past what a float holds. JSON has it as a string.
    Large(String),
    Rate(f64),
    Flag(bool),
}

impl Field {
    /// Empty text is an empty field, as CSV could not tell them apart.
    pub fn text(value: impl ToString) -> Self {
        let text = value.to_string();
        if text.is_empty() { Self::Empty } else { Self::Text(text) }
    }

    pub fn fraction(chance: &Chance) -> Self {
        chance.fraction().map(Self::text).into()
    }
}

impl From<&'static str> for Field {
    fn from(text: &'static str) -> Self {
        Self::text(text)
    }
}

impl From<u64> for Field {
    fn from(count: u64) -> Self {
        Self::Whole(count.to_string())
    }
}

impl From<u32> for Field {
    fn from(count: u32) -> Self {
        Self::Whole(count.to_string())
    }
}

impl From<Spelling> for Field {
    fn from(spelling: Spelling) -> Self {
        match spelling {
            Spelling::Number(number) => Self::Whole(number.to_string()),
            Spelling::Text(text) => Self::text(text),
        }
    }
}

impl From<f64> for Field {
    fn from(rate: f64) -> Self {
        Self::Rate(rate)
    }
}

impl From<bool> for Field {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl<T: Into<Field>> From<Option<T>> for Field {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// The fields of one kind of row, in order.
pub(crate) struct Columns<'a, Row> {
    header: Vec<ColumnName>,
    getters: Vec<Getter<'a, Row>>,
    pub brief: &'static Brief,
}

type Getter<'a, Row> = Box<dyn Fn(&Row) -> Field + 'a>;

#[derive(Clone)]
pub(crate) struct ColumnName {
    pub name: String,
    /// CSV leaves fractions out, since a spreadsheet would turn 8/63 into a date.
    pub is_fraction: bool,
}

impl<'a, Row> Columns<'a, Row> {
    pub fn new() -> Self {
        Self::with_brief(&Brief { keys: &[], figures: &[], measure: None })
    }

    pub(super) fn with_brief(brief: &'static Brief) -> Self {
        Self { header: Vec::new(), getters: Vec::new(), brief }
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
