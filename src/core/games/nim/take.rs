//! The amounts that a move of Nim may take.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::heaps::{Heaps, split_range};
use crate::core::error::RulesError;
use crate::core::game::{Moves, intern};
use crate::core::text::{grouped, join, quoted};

/// The amounts that may be taken, and never more than the heap has.
///
/// It is read from `half`, `any`, a range such as `1..3`, or a list such as `1,3,4` or `1|3|4`.
///
/// ```
/// use nimtris::Take;
///
/// let take: Take = "4,1,3".parse()?;
/// assert_eq!((take.to_string().as_str(), take.from_heap(3).len()), ("1|3|4", 2));
/// assert_eq!("1,2,3".parse(), "1..3".parse::<Take>());
/// # Ok::<(), nimtris::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take(pub(super) Amounts);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Amounts {
    Half,
    Any,
    Range {
        least: u32,
        most: u32,
    },
    /// Ascending, with a gap somewhere.
    List(&'static Vec<u32>),
}

/// The most amounts in a list that is no range.
const LONGEST_LIST: usize = 256;

impl Take {
    /// From 1 to half of the heap, and 1 from a single marble.
    pub const HALF: Self = Self(Amounts::Half);

    /// From 1 to the whole heap.
    pub const ANY: Self = Self(Amounts::Any);

    /// Any amount in a range.
    ///
    /// # Errors
    ///
    /// If the range is empty, begins at 0, or goes past 1,000,000.
    pub fn range(amounts: RangeInclusive<u32>) -> Result<Self, RulesError> {
        let (least, most) = amounts.into_inner();
        if least == 0 {
            return Err(RulesError("0 is no amount; a move takes at least 1 marble".to_owned()));
        }
        if least > most {
            return Err(RulesError(format!("{least}..{most} is reversed; write {most}..{least}")));
        }
        if most > Heaps::LARGEST {
            let limit = grouped(Heaps::LARGEST);
            return Err(RulesError(format!("the amount {most} is past the limit of {limit}")));
        }
        Ok(Self(Amounts::Range { least, most }))
    }

    /// Any of these amounts, whatever their order and repeats.
    ///
    /// # Errors
    ///
    /// If there is none, one is 0 or past 1,000,000, or there are over 256 and they are no range.
    pub fn list(amounts: impl IntoIterator<Item = u32>) -> Result<Self, RulesError> {
        let amounts = Vec::from_iter(BTreeSet::from_iter(amounts));
        let (Some(&least), Some(&most)) = (amounts.first(), amounts.last()) else {
            return Err(RulesError("there is no amount to take".to_owned()));
        };
        let range = Self::range(least..=most)?;
        if amounts.len() == (most - least + 1) as usize {
            return Ok(range);
        }
        if amounts.len() > LONGEST_LIST {
            return Err(RulesError(format!("a list is past the limit of {LONGEST_LIST} amounts")));
        }
        Ok(Self(Amounts::List(intern(amounts))))
    }

    /// The amounts that can be taken from a heap of this many marbles.
    #[inline]
    pub fn from_heap(self, marbles: u32) -> Moves {
        match self.0 {
            Amounts::Half if marbles == 1 => Moves::range(1..=1),
            Amounts::Half => Moves::range(1..=marbles / 2),
            Amounts::Any => Moves::range(1..=marbles),
            Amounts::Range { least, most } => Moves::range(least..=most.min(marbles)),
            Amounts::List(amounts) => Moves::listed_up_to(amounts, marbles),
        }
    }

    /// The smallest amount.
    #[inline]
    pub(crate) fn least(self) -> u32 {
        match self.0 {
            Amounts::Half | Amounts::Any => 1,
            Amounts::Range { least, .. } => least,
            Amounts::List(amounts) => amounts[0],
        }
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Amounts::Half => f.pad("half"),
            Amounts::Any => f.pad("any"),
            Amounts::Range { least, most } => f.pad(&format!("{least}..{most}")),
            Amounts::List(amounts) => f.pad(&join(amounts, "|")),
        }
    }
}

impl FromStr for Take {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("half") {
            return Ok(Self::HALF);
        }
        if text.eq_ignore_ascii_case("any") {
            return Ok(Self::ANY);
        }
        if let Ok(lone @ 2..) = text.parse::<u32>() {
            return Err(RulesError(format!(
                "{lone} alone is ambiguous; write 1..{lone} for up to {lone}, or {lone}..{lone} \
                 for exactly {lone}"
            )));
        }
        let mut ranges = Vec::new();
        for part in text.split([',', '|']) {
            let (least, most) = split_range(part.trim());
            let range = read_amount(least, text)?..=read_amount(most, text)?;
            Self::range(range.clone())?;
            ranges.push(range);
        }
        match &Heaps::merged(ranges).ranges().collect::<Vec<_>>()[..] {
            [only] => Self::range(only.clone()),
            several => Self::list(several.iter().cloned().flatten()),
        }
    }
}

fn read_amount(digits: &str, text: &str) -> Result<u32, RulesError> {
    // A leading zero is what is left of a number such as 1,050.
    let is_plain = digits == "0" || digits.starts_with(|digit| ('1'..='9').contains(&digit));
    match digits.parse() {
        Ok(amount) if is_plain => Ok(amount),
        _ => Err(RulesError(format!(
            "{} is not a set of amounts; write half, any, 1..3 or 1,3,4",
            quoted(text)
        ))),
    }
}
