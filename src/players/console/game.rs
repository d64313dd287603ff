//! The games that can be read from the text of a program that plays them with a person.

use super::options::ConsoleOptions;
use crate::core::any_game::{Position, Typed};
use crate::core::games::{BoardRules, HeapRules, Marks};
use crate::kits::Kit;
use crate::kits::nim::LARGEST_EXACT_HEAP;

pub(crate) enum ConsoleGame {
    /// Nim with one heap.
    Heap(ConsoleHeap),
    /// Tris from the empty 3 × 3 board.
    Board,
}

#[derive(Clone)]
pub(crate) struct ConsoleHeap {
    pub game: Typed<HeapRules>,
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
    /// It fails if the kit's rules have no consoles, or an option does not fit.
    pub fn new(kit: &dyn Kit, options: &ConsoleOptions) -> Result<Self, String> {
        let start = kit.largest_start();
        if let Some(game) = start.game::<HeapRules>() {
            kit.check_small()?;
            if options.keys.is_some() {
                return Err("--keys is for Tris; leave it out for Nim".to_owned());
            }
            return Ok(Self::Heap(ConsoleHeap {
                game,
                heaps: kit
                    .starts()
                    .positions()
                    .iter()
                    .map(|heap| heap.state::<HeapRules>())
                    .collect(),
                largest_heap: LARGEST_EXACT_HEAP,
                is_take_stated: options.is_take_stated,
                is_last_stated: options.is_last_stated,
            }));
        }

        if start != Typed::new(BoardRules::default()).position(Marks::EMPTY) {
            return Err(
                "a console can be played in Nim with one heap, and in Tris from the empty 3x3 \
                        board; for other rules, give its function as script:FILE, or make it a bot"
                    .to_owned(),
            );
        }
        if options.asks_for_heap() {
            return Err("the answer heap is for Nim; leave it out for Tris".to_owned());
        }
        Ok(Self::Board)
    }

    /// Where a game began, if it showed a heap of this many marbles or none.
    pub(super) fn start(&self, kit: &dyn Kit, marbles: u32) -> Position {
        match self {
            Self::Heap(heap) => heap.game.position(marbles),
            Self::Board => kit.largest_start(),
        }
    }
}
