//! Results as rows for programs, and as text for people. Every English sentence about a result is
//! here.

mod columns;
mod data;
mod field;
pub(crate) mod fields;
pub(crate) mod figures;
pub(crate) mod text;

pub(crate) use columns::{ColumnName, Columns};
pub(crate) use data::{DataFormat, Dialect, write_rows};
pub(crate) use field::Field;
