//! Perfect play in Nim, which is the smart rule.

use super::rules::{Heap, Nim};
use super::smart::Smart;
use crate::core::games::perfect::Perfect;
use crate::core::strategy::{Choice, Strategy};

impl Strategy<Nim> for Perfect {
    #[inline]
    fn choose(&self, heap: Heap) -> Choice<'_> {
        Smart.choose(heap)
    }
}
