//! When a result has fractions.

use crate::core::agent::Sampling;
use crate::core::exact::{Chance, Precision};

/// A fraction would make a sample look like the truth.
pub(super) fn precision_for(sampling: Option<Sampling>) -> Precision {
    if sampling.is_some() { Precision::Floats } else { Precision::Fractions }
}

/// Whether a chance should have had a fraction, which went past the budget of work.
pub(super) fn lacks_fraction(chance: &Chance, sampling: Option<Sampling>) -> bool {
    sampling.is_none() && chance.fraction().is_none()
}
