//! The typed cells of a result, and the named columns that read them off a row.

use dashu_int::IBig;

use crate::exact::Chance;
use crate::game::Move;
use crate::games::Heaps;

pub(crate) enum Field {
    Empty,
    Text(String),
    Whole(IBig),
    Rate(f64),
    Flag(bool),
}

type Getter<'a, T> = Box<dyn Fn(&T) -> Field + 'a>;

/// The fields of one kind of row, in order.
pub(crate) struct Columns<'a, T>(pub(super) Vec<(String, Getter<'a, T>)>);

impl<'a, T> Columns<'a, T> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    pub(super) fn with<F: Into<Field>>(
        mut self,
        name: impl Into<String>,
        get: impl Fn(&T) -> F + 'a,
    ) -> Self {
        self.0.push((name.into(), Box::new(move |row| get(row).into())));
        self
    }

    /// Lets a function add columns that several kinds of row share.
    pub(super) fn then(self, add: impl FnOnce(Self) -> Self) -> Self {
        add(self)
    }
}

impl Field {
    /// Empty text is an empty field, as CSV could not tell them apart.
    pub fn text(value: impl ToString) -> Self {
        Some(value.to_string()).filter(|text| !text.is_empty()).map_or(Self::Empty, Self::Text)
    }

    pub fn fraction(chance: Option<&Chance>) -> Self {
        chance.and_then(Chance::fraction).map(Self::text).into()
    }

    pub fn heaps(heaps: &Option<Heaps>) -> Self {
        heaps.as_ref().map(Self::text).into()
    }
}

impl From<&'static str> for Field {
    fn from(text: &'static str) -> Self {
        Self::text(text)
    }
}

impl From<u64> for Field {
    fn from(count: u64) -> Self {
        Self::Whole(count.into())
    }
}

impl From<u32> for Field {
    fn from(count: u32) -> Self {
        Self::Whole(count.into())
    }
}

impl From<Move> for Field {
    fn from(chosen: Move) -> Self {
        Self::Whole(chosen.as_offered().into())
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
