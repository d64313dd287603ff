//! Which single heaps of Nim are lost, of any size.

use super::Rows;
use super::request::{Question, Setup};
use super::status::Failure;
use crate::core::games::{HEAPS_SEARCHED, HeapRules, Pattern, Period, PileRules, Theory};
use crate::core::monitor::Monitor;
use crate::core::text::grouped;

pub(super) struct PatternOf(HeapRules);

pub(crate) struct HeapPattern {
    pub rules: HeapRules,
    pub pattern: Pattern,
    /// For heaps up to the end of the second period, and at least up to [`HEAPS_SHOWN`].
    pub theory: Theory,
}

/// A picture of a pattern shows the heaps up to this one, or up to a later one.
pub(crate) const HEAPS_SHOWN: u32 = 39;

impl PatternOf {
    pub fn new(setup: &Setup) -> Result<Self, String> {
        let start = setup.kit().largest_start();
        if let Some(game) = start.game::<PileRules>() {
            return Ok(Self(HeapRules::new(game.rules().take(), game.rules().last())));
        }
        match start.game::<HeapRules>() {
            Some(game) => Ok(Self(*game.rules())),
            None => {
                Err(format!("--pattern is for Nim; leave it out for {}", setup.kit.about().title))
            }
        }
    }
}

impl Question for PatternOf {
    fn no_rows(&self, _: &Setup) -> Option<Rows<'static>> {
        Some(Rows::Pattern(HeapPattern::new(self.0, Pattern::Identity)))
    }

    fn answer<'a>(&self, _: &'a Setup, _: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        match Pattern::of(self.0.take) {
            Some(pattern) => Ok(Rows::Pattern(HeapPattern::new(self.0, pattern))),
            None => Err(Failure::Usage(format!(
                "the first {} heaps prove no period for these amounts; solve --heaps still says who wins each heap",
                grouped(HEAPS_SEARCHED)
            ))),
        }
    }
}

impl HeapPattern {
    fn new(rules: HeapRules, pattern: Pattern) -> Self {
        let end = if let Pattern::Periodic(period) = pattern {
            period.start + 2 * period.length
        } else {
            0
        };
        Self { rules, pattern, theory: Theory::new(rules, end.max(HEAPS_SHOWN)) }
    }

    pub fn period(&self) -> Option<Period> {
        if let Pattern::Periodic(period) = self.pattern { Some(period) } else { None }
    }

    /// From heap 1 to the end of the first period that lies wholly among those.
    pub fn lost_heaps(&self) -> Option<Vec<u32>> {
        let period = self.period()?;
        Some(
            (1..period.start.max(1) + period.length)
                .filter(|&heap| self.theory.is_lost(&[heap]))
                .collect(),
        )
    }
}
