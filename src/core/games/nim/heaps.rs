//! A set of Nim heaps, and how people write one.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::rules::{Heap, Nim};
use crate::core::game::Starts;
use crate::core::text::{grouped, join, quoted};

/// A set of heaps that is never empty: `15`, `10..100`, `10-100`, `10..=100` (all include both
/// ends), or a list of those joined by `,` or `|`.
///
/// ```
/// use nimtris::Heaps;
///
/// let heaps: Heaps = "63, 10-20, 15".parse()?;
/// assert_eq!(heaps.to_string(), "10..20|63");
/// # Ok::<(), nimtris::ParseHeapsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps {
    /// Ascending, with a gap between each range and the next.
    ranges: Vec<RangeInclusive<u32>>,
}

/// Why a text is no set of [`Heaps`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseHeapsError(String);

impl Heaps {
    /// The largest heap that a set can hold.
    pub(crate) const LARGEST: u32 = 1_000_000;

    /// The heaps, in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = Heap> {
        self.ranges.iter().cloned().flatten().map(Heap)
    }

    /// Whether the heap is in the set.
    pub fn contains(&self, heap: Heap) -> bool {
        self.ranges.iter().any(|range| range.contains(&heap.0))
    }

    /// Games that start from one of these heaps.
    pub fn starts(&self) -> Starts<Nim> {
        Starts::from_sorted(self.iter().collect())
    }

    /// The set of these heaps, or `None` if there is none.
    pub fn new(heaps: impl IntoIterator<Item = Heap>) -> Option<Self> {
        let ranges: Vec<_> = heaps.into_iter().map(|heap| heap.0..=heap.0).collect();
        if ranges.is_empty() { None } else { Some(Self::merged(ranges)) }
    }

    /// The runs of neighbouring heaps, as numbers of marbles, in ascending order.
    pub fn ranges(&self) -> impl Iterator<Item = RangeInclusive<u32>> {
        self.ranges.iter().cloned()
    }

    pub(super) fn merged(mut parts: Vec<RangeInclusive<u32>>) -> Self {
        parts.sort_unstable_by_key(|part| *part.start());
        let mut ranges: Vec<RangeInclusive<u32>> = Vec::new();
        for part in parts {
            match ranges.last_mut() {
                Some(last) if *part.start() <= last.end().saturating_add(1) => {
                    *last = *last.start()..=*last.end().max(part.end());
                }
                _ => ranges.push(part),
            }
        }
        Self { ranges }
    }
}

/// The heaps of the classic exercise, `10..100`.
impl Default for Heaps {
    fn default() -> Self {
        Self::merged(vec![10..=100])
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |range: RangeInclusive<u32>| match range.into_inner() {
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low}..{high}"),
        };
        f.pad(&join(self.ranges().map(part), "|"))
    }
}

impl FromStr for Heaps {
    type Err = ParseHeapsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_group = |part: &&str| {
            part.starts_with('0') && part.bytes().take_while(u8::is_ascii_digit).count() == 3
        };
        if let Some(group) = text.split(',').skip(1).find(is_group) {
            return Err(ParseHeapsError(format!(
                "{} looks like part of a larger number; a comma joins heaps, so write 1000, not 1,000",
                quoted(group)
            )));
        }
        let parts: Result<_, _> = text.split([',', '|']).map(parse_range).collect();
        parts.map(Self::merged).map_err(ParseHeapsError)
    }
}

/// The two ends of `10..100`, `10..=100` or `10-100`. Any other text is both.
pub(super) fn split_range(text: &str) -> (&str, &str) {
    match ["..=", "..", "-"].into_iter().find_map(|mark| text.split_once(mark)) {
        Some((low, high)) => (low.trim(), high.trim()),
        None => (text, text),
    }
}

fn parse_range(text: &str) -> Result<RangeInclusive<u32>, String> {
    let text = text.trim();
    let (low, high) = split_range(text);
    let (low, high) = (parse_heap(low, text)?, parse_heap(high, text)?);
    if low > high {
        return Err(format!("the range {} is reversed; write {high}..{low}", quoted(text)));
    }
    Ok(low..=high)
}

fn parse_heap(digits: &str, part: &str) -> Result<u32, String> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let part = quoted(part);
        return Err(format!("{part} is not a heap or a range; write 15, 10..100 or 15,31,63"));
    }
    match digits.parse() {
        Ok(0) => Err("0 is not a heap; the smallest has 1 marble".to_owned()),
        Ok(marbles) if marbles <= Heaps::LARGEST => Ok(marbles),
        _ => Err(format!(
            "heap {} is past the limit of {} marbles",
            quoted(digits),
            grouped(Heaps::LARGEST)
        )),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_list_of_ranges_is_their_union(
            parts in prop::collection::vec((1..200u32, 0..20u32, r"\.\.|\.\.=|-| - "), 1..6),
            separator in r"[,|] ?",
        ) {
            let written = parts.iter().map(|(low, more, mark)| format!("{low}{mark}{}", low + more));
            let heaps: Heaps = join(written, &separator).parse().unwrap();
            let union: BTreeSet<u32> = parts.iter().flat_map(|(low, more, _)| *low..=low + more).collect();
            prop_assert!(heaps.iter().map(Heap::marbles).eq(union));
        }

        #[test]
        fn any_text_is_refused_or_reads_back_as_it_is_shown(text in r"[-0-9.=,| é]{0,10}") {
            if let Ok(heaps) = text.parse::<Heaps>() {
                prop_assert_eq!(heaps.to_string().parse(), Ok(heaps));
            }
        }
    }
}
