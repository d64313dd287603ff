//! The nim-values of single heaps, by Sprague and Grundy: a heap's value is the smallest number that
//! is not the value of a heap which one move can leave.

use super::take::{Amounts, Take};

/// A period is looked for among this many heaps.
pub(crate) const HEAPS_SEARCHED: u32 = 1 << 22;

/// The nim-value of each heap up to some size.
#[derive(Clone, Debug)]
pub(crate) struct NimValues {
    take: Take,
    /// Only for a list of amounts. The other rules have formulas.
    listed: Vec<u16>,
}

/// The values repeat every `length` heaps, from heap `start` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub start: u32,
    pub length: u32,
}

/// What the nim-values of all heaps look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// A heap is its own value.
    Identity,
    /// 0 1 0 1 for heaps 0 to 3. Then an even heap has half its size, and heap 2n + 1 has the value of heap n.
    Halving,
    Periodic(Period),
}

impl NimValues {
    pub fn new(take: Take, largest: u32) -> Self {
        let mut listed: Vec<u16> = Vec::new();
        if let Amounts::List(amounts) = take.0 {
            // For each value, the last heap that could leave it.
            let mut left_by = vec![u32::MAX; amounts.len() + 1];
            for heap in 0..=largest {
                for amount in amounts.iter().take_while(|&&amount| amount <= heap) {
                    left_by[usize::from(listed[(heap - amount) as usize])] = heap;
                }
                listed.push(left_by.iter().take_while(|&&last| last == heap).count() as u16);
            }
        }
        Self { take, listed }
    }

    #[inline]
    pub fn of(&self, heap: u32) -> u32 {
        match self.take.0 {
            Amounts::Any => heap,
            Amounts::Half if heap < 4 => heap % 2,
            Amounts::Half if heap.is_multiple_of(2) => heap / 2,
            Amounts::Half => self.of(heap / 2),
            Amounts::Range { least, most } => heap % (least + most) / least,
            Amounts::List(_) => self.listed[heap as usize].into(),
        }
    }

    /// The amounts that leave a heap of the wanted value, in ascending order.
    pub fn amounts_leaving(&self, heap: u32, wanted: u32) -> Vec<u32> {
        let legal = self.take.from_heap(heap);
        match self.take.0 {
            Amounts::Any if wanted < heap => vec![heap - wanted],
            Amounts::Any => Vec::new(),
            Amounts::Half if heap > 1 => {
                // The heaps of one value are each one more than twice the one before.
                let mut left = match wanted {
                    0 => 2,
                    1 => 1,
                    _ => 2 * wanted,
                };
                while left < heap - legal.len() {
                    left = 2 * left + 1;
                }
                if left < heap { vec![heap - left] } else { Vec::new() }
            }
            _ => legal
                .iter()
                .map(|amount| amount.number())
                .filter(|amount| self.of(heap - amount) == wanted)
                .collect(),
        }
    }
}

impl Pattern {
    /// `None` if no period can be proved among [`HEAPS_SEARCHED`] heaps.
    pub fn of(take: Take) -> Option<Self> {
        match take.0 {
            Amounts::Any => Some(Self::Identity),
            Amounts::Half => Some(Self::Halving),
            Amounts::Range { least, most } => {
                Some(Self::Periodic(Period { start: 0, length: least + most }))
            }
            Amounts::List(amounts) => {
                let largest_amount = amounts[amounts.len() - 1] as usize;
                let mut sizes = [1 << 10, 1 << 16, HEAPS_SEARCHED].into_iter();
                sizes
                    .find_map(|heaps| {
                        proved_period(NimValues::new(take, heaps).listed, largest_amount)
                    })
                    .map(Self::Periodic)
            }
        }
    }
}

/// A value depends only on the `window` values before it. So once that many have repeated, all do.
///
/// Read backwards, the values repeat with a period for as long as they match themselves shifted by
/// it. The Z algorithm finds those matches for all shifts, in linear time.
fn proved_period(mut values: Vec<u16>, window: usize) -> Option<Period> {
    values.reverse();
    let mut matches = vec![0; values.len()];
    // The match that reaches furthest so far.
    let (mut from, mut to) = (0, 0);
    for shift in 1..values.len() {
        let mut matched = if shift < to { matches[shift - from].min(to - shift) } else { 0 };
        while values.get(shift + matched) == Some(&values[matched]) {
            matched += 1;
        }
        if matched >= window {
            return Some(Period {
                start: (values.len() - shift - matched) as u32,
                length: shift as u32,
            });
        }
        matches[shift] = matched;
        if shift + matched > to {
            (from, to) = (shift, shift + matched);
        }
    }
    None
}
