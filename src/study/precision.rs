//! When a result has fractions.

use crate::core::agent::Sampling;
use crate::core::exact::{Chance, Precision};
use crate::core::monitor::Monitor;

/// A fraction would make a sample look like the truth.
pub(super) fn precision_for(sampling: Option<Sampling>) -> Precision {
    if sampling.is_some() { Precision::Floats } else { Precision::Fractions }
}

/// Tells the user if any of these chances, each with its sampling, should have had a fraction that
/// went past the budget of work.
pub(super) fn note_dropped_fractions<'a>(
    chances: impl IntoIterator<Item = (&'a Chance, Option<Sampling>)>,
    monitor: &dyn Monitor,
) {
    if chances
        .into_iter()
        .any(|(chance, sampling)| sampling.is_none() && chance.fraction().is_none())
    {
        monitor.note("the fractions would take too long to compute, so only the rates are given");
    }
}
