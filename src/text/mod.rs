//! Text in and out: users' words made safe, numbers as people write them, lists and layout.

#[cfg(feature = "cli")]
pub(crate) mod decimal;
mod english;
mod join;
mod layout;
mod safe;

pub(crate) use english::{counted, list};
pub(crate) use join::{grouped, join};
pub(crate) use layout::{safe_lines, squeezed};
pub(crate) use safe::{clipped, quoted, safe};
