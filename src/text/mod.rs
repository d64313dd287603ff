//! Text in and out: users' words made safe, numbers as people write them, lists and layout.

pub(crate) mod count;
pub(crate) mod decimal;
mod decode;
mod flags;
pub(crate) mod grid;
mod language;
mod layout;
mod percent;

pub(crate) use decimal::whole_number;
pub(crate) use decode::decoded;
pub(crate) use flags::{Flag, Flags};
pub(crate) use language::{Language, Phrase, counted, list};
pub(crate) use layout::{WIDTH, bold, green_or_red, indented, paragraph, squeezed};
pub(crate) use percent::{percent, percent_to, rarity};

pub(crate) use crate::core::text::{clipped, grouped, join, quoted, safe};
