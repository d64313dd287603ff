//! A limit to the work done in fractions, whose digits can grow with every ply.

use dashu_int::ops::BitTest;
use dashu_ratio::RBig;

/// The work that one pass over a game may do, in products of 64-bit words. It is a count and not
/// a time, so that every machine gives the same result.
const BUDGET: u64 = 400_000_000;
/// What any operation on fractions costs in the same unit, however small they are.
const OVERHEAD: u64 = 25;
/// What it costs to keep a word of a denominator, so that the budget buys at most some 200 MB.
const STORAGE: u64 = 32;

/// The work that is still allowed. Each operation gives `None` if it costs more than that.
pub(super) struct Budget {
    left: u64,
}

impl Budget {
    pub fn new() -> Self {
        Self { left: BUDGET }
    }

    pub fn sum<'a>(&mut self, terms: impl IntoIterator<Item = &'a RBig>) -> Option<RBig> {
        let mut sum = RBig::ZERO;
        for term in terms {
            self.add(&mut sum, term)?;
        }
        Some(sum)
    }

    pub fn add(&mut self, sum: &mut RBig, term: &RBig) -> Option<()> {
        self.spend(sum, term)?;
        *sum += term;
        Some(())
    }

    pub fn exceeds(&mut self, a: &RBig, b: &RBig) -> Option<bool> {
        self.spend(a, b)?;
        Some(a > b)
    }

    /// Pays for the memory of a fraction that is kept.
    pub fn keep(&mut self, fraction: &RBig) -> Option<()> {
        self.left = self.left.checked_sub(words(fraction) * STORAGE)?;
        Some(())
    }

    /// Pays for an operation on two fractions. Reducing the result is what costs.
    fn spend(&mut self, a: &RBig, b: &RBig) -> Option<()> {
        self.left = self.left.checked_sub(words(a) * words(b) + OVERHEAD)?;
        Some(())
    }
}

fn words(fraction: &RBig) -> u64 {
    fraction.denominator().bit_len() as u64 / 64 + 1
}
