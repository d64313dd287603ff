//! A cell as a game's kit is handed it.

use super::cell::{trimmed, with_spaces};
use super::convention::Convention;
use super::games::TableCell;
use crate::text::decimal::Decimal;
use crate::text::quoted;

/// A cell, with its column's name for messages.
pub(super) struct NamedCell<'a> {
    pub raw: &'a str,
    pub name: &'a str,
    pub convention: Convention,
}

impl TableCell for NamedCell<'_> {
    fn text(&self) -> &str {
        trimmed(self.raw)
    }

    fn text_with_spaces(&self) -> &str {
        with_spaces(self.raw)
    }

    fn whole(&self) -> Result<i64, String> {
        let (name, text) = (self.name, self.text());
        if let Ok(small) = text.parse::<i32>() {
            return Ok(small.into());
        }
        if text.is_empty() {
            return Err(format!("the {name} is empty; fill it in, or remove the row"));
        }
        if Decimal::is_number(text) {
            let number = self.convention.parse(text).map_err(|why| format!("the {name} {why}"))?;
            if let Some(whole) = number.whole() {
                return Ok(whole);
            }
        }
        Err(format!("the {name} {} is not a whole number of up to 18 digits", quoted(text)))
    }
}
