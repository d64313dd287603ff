//! Text in and out: users' words made safe, numbers as people write them, lists and layout.

#[cfg(feature = "study")]
mod colour;
#[cfg(feature = "study")]
pub(crate) mod count;
#[cfg(feature = "study")]
pub(crate) mod decimal;
#[cfg(feature = "study")]
mod english;
#[cfg(feature = "study")]
pub(crate) mod grid;
mod join;
#[cfg(feature = "study")]
mod layout;
#[cfg(feature = "cli")]
mod phrase;
mod safe;
#[cfg(feature = "study")]
mod whole;

pub(crate) use join::{grouped, join};
#[cfg(feature = "cli")]
pub(crate) use phrase::{Language, Phrase};
pub(crate) use safe::quoted;
#[cfg(feature = "study")]
pub(crate) use {
    colour::{bold, green_or_red},
    english::{counted, list},
    layout::{WIDTH, indented, paragraph, squeezed},
    safe::{clipped, safe},
    whole::whole_number,
};
