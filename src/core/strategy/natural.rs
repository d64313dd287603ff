//! Whole numbers of any size.

use std::fmt;

use dashu_int::UBig;

/// A whole number of any size, from 0 up: a move's weight, or a part of a fraction.
///
/// ```
/// use nimtris::Natural;
///
/// let dozen = Natural::from(12);
/// assert!(dozen > Natural::from(7));
/// assert_eq!(dozen.to_u64(), Some(12));
/// assert_eq!(dozen.to_string(), "12");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The number, if it fits in 64 bits. A larger one can be read from its decimal digits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Natural {
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
