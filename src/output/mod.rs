//! Results as bytes: CSV and JSON for programs, text for people, and files that are replaced whole.

pub(crate) mod columns;
mod data;
mod field;
pub(crate) mod figures;
pub(crate) mod view;

pub(crate) use data::{DataFormat, Dialect, write_rows};
pub(crate) use field::Columns;
