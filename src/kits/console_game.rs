//! The games that can be read from the text of a program that plays them with a person.

use super::nim::HeapGame;

pub(crate) enum ConsoleGame {
    /// Nim with one heap.
    Heap(ConsoleHeap),
    /// Tris from the empty 3 × 3 board.
    Board,
}

#[derive(Clone)]
pub(crate) struct ConsoleHeap {
    pub game: HeapGame,
    /// What we may answer when the program asks for the size of the heap, in ascending order.
    pub heaps: Vec<u32>,
    /// A game from a larger heap is too large to solve.
    pub largest_heap: u32,
    /// Whether the user gave `--take`. If not, the program may well play by another rule.
    pub is_take_stated: bool,
    /// The same for `--last`.
    pub is_last_stated: bool,
}

impl ConsoleGame {
    pub(super) const NOT_FOR_THESE_RULES: &str = "a console can be played in Nim with one heap, and \
        in Tris from the empty 3x3 board; for other rules, give its function as script:FILE, or \
        make it a bot";
}
