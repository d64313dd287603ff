//! Where games begin.

use rustc_hash::FxHashSet;

use super::interface::{Countdown, Game};
use crate::core::dice::{self, Dice, Stream};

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
    /// These positions, whatever their order and repeats, or `None` if there is none or they are
    /// under different rules.
    pub fn new(positions: impl IntoIterator<Item = G::Position>) -> Option<Self> {
        let mut positions: Vec<_> = positions.into_iter().collect();
        if !positions.iter().all(|&position| G::have_same_rules(position, positions[0])) {
            return None;
        }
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
        let found =
            self.positions.binary_search_by_key(&G::code(position), |&start| G::code(start));
        found.is_ok_and(|index| self.positions[index] == position)
    }

    /// Every position that can follow the starts, and in which a move is due: the starts, then those
    /// that one move leads to, and so on, each group in ascending order of [code](Game::code).
    pub fn open_positions(&self) -> Vec<G::Position> {
        let (mut open, mut seen) = (Vec::new(), FxHashSet::default());
        let mut group = self.positions.clone();
        seen.extend(group.iter().map(|&start| G::code(start)));
        while !group.is_empty() {
            group.retain(|&position| G::ended(position).is_none());
            group.sort_unstable_by_key(|&position| G::code(position));
            let mut successors = Vec::new();
            for &position in &group {
                for chosen in G::legal(position).iter() {
                    let next = G::play_unchecked(position, chosen);
                    if seen.insert(G::code(next)) {
                        successors.push(next);
                    }
                }
            }
            open.append(&mut group);
            group = successors;
        }
        open
    }

    /// Whether their game [counts down](Game::COUNTS_DOWN).
    pub(crate) fn count_down(&self) -> bool {
        G::countdown(self.positions[0]) != Countdown::No
    }

    pub(crate) fn stream(&self, seed: u64) -> Stream {
        Stream { seed, starts: self.hash }
    }

    #[inline]
    pub(crate) fn draw(&self, dice: &mut Dice) -> G::Position {
        self.positions[dice.index(self.positions.len() as u32) as usize]
    }
}
