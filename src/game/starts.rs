//! Where games begin.

use super::rules::Game;
use crate::dice::{self, Dice, Stream};

/// The positions from which games start, each as likely as any other. It is never empty.
///
/// ```
/// use nimtris::{Board, Heaps, Starts, Tris};
///
/// let tris = Starts::<Tris>::one(Board::EMPTY);
/// let nim = "10..100".parse::<Heaps>()?.starts();
/// assert_eq!((tris.positions().len(), nim.positions().len()), (1, 91));
/// # Ok::<(), nimtris::ParseHeapsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Starts<G: Game> {
    positions: Vec<G::Position>,
    hash: u64,
}

impl<G: Game> Starts<G> {
    /// These positions, whatever their order and repeats, or `None` if there is none.
    pub fn new(positions: impl IntoIterator<Item = G::Position>) -> Option<Self> {
        let mut positions: Vec<_> = positions.into_iter().collect();
        positions.sort_unstable_by_key(|&position| G::code(position));
        positions.dedup();
        if positions.is_empty() { None } else { Some(Self::from_sorted(positions)) }
    }

    /// Every game starts here.
    pub fn one(position: G::Position) -> Self {
        Self::from_sorted(vec![position])
    }

    pub(crate) fn from_sorted(positions: Vec<G::Position>) -> Self {
        let hash = dice::hash(positions.iter().map(|&position| G::code(position)));
        Self { positions, hash }
    }

    /// The positions, in ascending order of their [codes](Game::code).
    pub fn positions(&self) -> &[G::Position] {
        &self.positions
    }

    /// Whether games can start from this position.
    pub fn contains(&self, position: G::Position) -> bool {
        self.positions.binary_search_by_key(&G::code(position), |&start| G::code(start)).is_ok()
    }

    pub(crate) fn stream(&self, seed: u64) -> Stream {
        Stream { seed, starts: self.hash }
    }

    #[inline]
    pub(crate) fn draw(&self, dice: &mut Dice) -> G::Position {
        self.positions[dice.index(self.positions.len() as u32) as usize]
    }
}
