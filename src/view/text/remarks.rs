//! What a reader must know before trusting a result.

use crate::core::agent::Sampling;
use crate::text::{counted, paragraph};

pub(crate) const FRACTIONS_DROPPED: &str =
    "the fractions would take too long to compute, so only the rates are given";

pub(crate) const WORST_CASE_ERRS_HIGH: &str = "Where its moves vary, the worst case errs high, \
    since the opponent also exploits the luck of the sample; more --samples bring it down.";

/// The warning that goes with every result for an agent.
pub(super) fn sample_caveat(sampling: Option<Sampling>) -> String {
    let Some(Sampling { samples, seed }) = sampling else { return String::new() };
    paragraph(&format!(
        "This rests on a sample of {} per position (seed {seed}), so a rarer move \
         may have been missed.",
        counted(samples, "answer")
    ))
}
