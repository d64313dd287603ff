//! The slots of a table that is being compiled.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::transition::Transition;

/// Choices whose moves lead to the same transitions share their slots. Most late positions of a
/// game do, so the table shrinks several times over, and more of it stays in the cache.
pub(super) struct Slots {
    pub all: Vec<Transition>,
    /// From the hash of a list that was added to its first slot.
    first_by_hash: FxHashMap<u64, u32>,
}

impl Slots {
    /// The first so many slots are kept for the caller to fill in.
    pub fn after(reserved: usize, filler: Transition) -> Self {
        Self { all: vec![filler; reserved], first_by_hash: FxHashMap::default() }
    }

    /// The first of some consecutive slots that hold this list.
    pub fn holding(&mut self, list: &[Transition]) -> u32 {
        let end = self.all.len() as u32;
        let first = self.first_by_hash.entry(FxBuildHasher.hash_one(list)).or_insert(end);
        if !self.all[*first as usize..].starts_with(list) {
            *first = end;
            self.all.extend_from_slice(list);
        }
        *first
    }
}
