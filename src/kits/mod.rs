//! What the program must know of a game besides its rules: its name, its starts and its positions.

use crate::game::{Game, Move, Outcome, Starts};
use crate::games::{Board, Cell, Heap, Heaps, Nim, Tris};
use crate::text::join;

/// The starts of a run, with the heaps that name them in results.
pub(crate) struct Opening<G: Game> {
    pub heaps: Option<Heaps>,
    pub starts: Starts<G>,
}

impl<G: Notation> Opening<G> {
    /// Games from this start alone.
    pub fn at(start: G::Position) -> Self {
        Self { heaps: Heaps::of(G::heap(start)), starts: Starts::one(start) }
    }
}

/// A game that the command line knows.
pub(crate) trait Notation: Game {
    /// As commands and results spell it.
    const NAME: &'static str;
    /// As sentences spell it.
    const TITLE: &'static str;
    const HAS_DRAWS: bool;
    const HAS_HEAPS: bool;

    /// The ways in which a game can end.
    fn outcomes() -> impl Iterator<Item = Outcome> {
        Outcome::ALL.into_iter().filter(|&it| Self::HAS_DRAWS || it != Outcome::Draw)
    }

    /// The usual starts. A game without heaps ignores them.
    fn opening(heaps: Heaps) -> Opening<Self>;

    /// The position as a heap, in a game that has them.
    fn heap(position: Self::Position) -> Option<Heap>;

    /// Every position that can follow the starts and in which a move is due.
    fn open_positions(starts: &Starts<Self>) -> Vec<Self::Position>;

    /// Why the move is illegal, and what would be legal.
    fn why_illegal(position: Self::Position, offered: Move) -> String;
}

impl Notation for Nim {
    const NAME: &'static str = "nim";
    const TITLE: &'static str = "Nim";
    const HAS_DRAWS: bool = false;
    const HAS_HEAPS: bool = true;

    fn opening(heaps: Heaps) -> Opening<Self> {
        Opening { starts: heaps.starts(), heaps: Some(heaps) }
    }

    fn heap(heap: Heap) -> Option<Heap> {
        Some(heap)
    }

    fn open_positions(starts: &Starts<Self>) -> Vec<Heap> {
        let largest = starts.positions().last().map_or(0, |heap| heap.marbles());
        (2..=largest).map(Heap).collect()
    }

    fn why_illegal(heap: Heap, taken: Move) -> String {
        let allowed = match heap.marbles() / 2 {
            0 | 1 => "only 1".to_owned(),
            most => format!("1 to {most}"),
        };
        format!("{taken} cannot be taken from heap {heap}; the rules allow {allowed}")
    }
}

impl Notation for Tris {
    const NAME: &'static str = "tris";
    const TITLE: &'static str = "Tris";
    const HAS_DRAWS: bool = true;
    const HAS_HEAPS: bool = false;

    fn opening(_: Heaps) -> Opening<Self> {
        Opening::at(Board::EMPTY)
    }

    fn heap(_: Board) -> Option<Heap> {
        None
    }

    fn open_positions(_: &Starts<Self>) -> Vec<Board> {
        Board::all_open()
    }

    fn why_illegal(board: Board, cell: Move) -> String {
        if Self::ended(board).is_some() {
            return format!("the game is over in {board}, so no move is due");
        }
        let fault = if Cell::new(cell.number()).is_some() { "is taken" } else { "does not exist" };
        let free = join(Self::legal(board).iter(), " ");
        format!("cell {cell} {fault} in {board}; the free cells are {free}")
    }
}
