//! Results as rows for programs, and as text for people. Every English sentence about a result is
//! here.

mod brief;
pub(crate) mod charts;
mod columns;
mod data;
pub(crate) mod explorer;
pub(crate) mod fields;
pub(crate) mod figures;
pub(crate) mod html;
mod pages;
mod quick_games;
mod sheet;
pub(crate) mod text;
mod whole;

#[cfg(feature = "python")]
pub(crate) use columns::ColumnName;
pub(crate) use columns::{Columns, Field};
pub(crate) use data::{DataFormat, DataWriter, Dialect, csv_text};
pub(crate) use pages::{Answerer, Page, Pages, check_varied_names};
pub(crate) use sheet::Sheet;
pub(crate) use whole::Whole;
