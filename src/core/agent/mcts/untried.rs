//! Draws each node's moves in a random order, without writing them all down.

use rustc_hash::FxHashMap;

use crate::core::dice::Dice;

/// For every node of a tree, a list of the indexes of its untried moves.
///
/// A list begins as 0, 1, 2, … and may have half a million places, of which a search draws only a
/// few. So only the places that have changed are kept.
pub(super) struct UntriedMoves {
    /// From a node and a place in its list to the index that is now there.
    changed: FxHashMap<(u32, u32), u32>,
}

impl UntriedMoves {
    pub fn with_capacity(draws: usize) -> Self {
        Self { changed: FxHashMap::with_capacity_and_hasher(draws, Default::default()) }
    }

    /// Draws from a node's list, which has `len` places left. The last index fills the gap.
    #[inline]
    pub fn draw(&mut self, node: u32, len: u32, dice: &mut Dice) -> u32 {
        let (place, last_place) = (dice.index(len), len - 1);
        let last = self.changed.get(&(node, last_place)).copied().unwrap_or(last_place);
        self.changed.insert((node, place), last).unwrap_or(place)
    }
}
