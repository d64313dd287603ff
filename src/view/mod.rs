//! Results as rows for programs, and as text for people. Every English sentence about a result is
//! here.

mod brief;
mod columns;
mod data;
pub(crate) mod fields;
pub(crate) mod figures;
#[cfg(feature = "cli")]
pub(crate) mod html;
mod pages;
mod sheet;
pub(crate) mod text;

#[cfg(feature = "python")]
pub(crate) use columns::ColumnName;
pub(crate) use columns::{Columns, Field};
pub(crate) use data::{DataFormat, DataWriter, Dialect, csv_text};
pub(crate) use pages::{Page, Pages, check_varied_names};
