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

#[cfg(feature = "study")]
pub(crate) use colour::bold;
#[cfg(feature = "study")]
pub(crate) use colour::green_or_red;
#[cfg(feature = "study")]
pub(crate) use english::counted;
#[cfg(feature = "study")]
pub(crate) use english::list;
pub(crate) use join::{grouped, join};
#[cfg(feature = "study")]
pub(crate) use layout::WIDTH;
#[cfg(feature = "study")]
pub(crate) use layout::indented;
#[cfg(feature = "study")]
pub(crate) use layout::paragraph;
#[cfg(feature = "study")]
pub(crate) use layout::squeezed;
#[cfg(feature = "cli")]
pub(crate) use phrase::Language;
#[cfg(feature = "cli")]
pub(crate) use phrase::Phrase;
#[cfg(feature = "study")]
pub(crate) use safe::clipped;
pub(crate) use safe::quoted;
#[cfg(feature = "study")]
pub(crate) use safe::safe;
#[cfg(feature = "study")]
pub(crate) use whole::whole_number;
