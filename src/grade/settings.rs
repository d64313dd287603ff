//! The options that hold for a whole class.

use crate::core::agent::Sampling;
use crate::core::game::Seat;
use crate::players::{ConsoleOptions, Loading};

/// A roster's row may override each of them.
pub(crate) struct Settings {
    pub loading: Loading,
    /// Its budget holds for a script's function too.
    pub console: ConsoleOptions,
    /// With the most samples that are taken.
    pub sampling: Sampling,
    /// The only seat that is tested, if not both are.
    pub seat: Option<Seat>,
}
