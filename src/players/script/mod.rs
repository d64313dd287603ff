//! A function in a Python script or notebook as a player, as `docs/scripts.md` describes it.
//!
//! The adapter runs in two steps. First it finds out how to call the function, once. Then it runs
//! as an ordinary bot, with options that spell out that reading.

mod adapter;
mod flags;
mod name;
mod python;
mod reading;

pub(crate) use adapter::{Adapter, adapter_source};
pub(crate) use flags::SCRIPT_FLAGS;
pub(crate) use name::Script;
pub(crate) use python::find_python;
#[cfg(feature = "python")]
pub(crate) use python::set_usual_python;
