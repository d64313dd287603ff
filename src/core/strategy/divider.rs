//! Finds which move of a span a random word picks.

use dashu_int::UBig;

/// A word stands for a point from 0 up to the `total` weight of a choice. The span begins at the
/// point `before`, and each of its moves covers `weight` points.
pub(crate) enum Divider {
    /// The usual case, which is several times quicker.
    Small { total: u64, before: u64, weight: u64 },
    /// The same three numbers, of any size.
    Large(Box<[UBig; 3]>),
}

impl Divider {
    pub(super) fn new(total: &UBig, before: &UBig, weight: &UBig) -> Self {
        match (total.try_into(), before.try_into(), weight.try_into()) {
            (Ok(total), Ok(before), Ok(weight)) => Self::Small { total, before, weight },
            _ => Self::Large(Box::new([total.clone(), before.clone(), weight.clone()])),
        }
    }

    /// The index within the span, for a word that picks one of its moves.
    #[inline(always)]
    pub fn index_for(&self, word: u32) -> u32 {
        match self {
            Self::Small { total, before, weight } => {
                let point = ((u128::from(*total) * u128::from(word)) >> 32) as u64;
                ((point - before) / weight) as u32
            }
            Self::Large(numbers) => large_index_for(numbers, word),
        }
    }
}

#[cold]
fn large_index_for([total, before, weight]: &[UBig; 3], word: u32) -> u32 {
    let point = (total * word) >> 32;
    u32::try_from((point - before) / weight).expect("the point lies in this span")
}
