//! What the program must know of a game besides its rules: its name, and how it is written.

use super::{Board, Cell, Game, Heap, Heaps, Move, Nim, Outcome, ParseBoardError, Starts, Tris};
use crate::text::{grouped, join};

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

/// A common misreading of how moves are written, which error messages look out for.
pub(crate) struct Slip<G: Game> {
    /// The move that the author of this answer would have meant.
    pub meant: fn(G::Position, i64) -> i64,
    pub advice: &'static str,
    /// The option of the Python adapter that mends it.
    pub adapter_option: &'static str,
}

impl<G: Game> Slip<G> {
    /// Whether the answer would be legal, had its author made this slip.
    pub fn explains(&self, position: G::Position, answer: Move) -> bool {
        G::play(position, Move::offered((self.meant)(position, answer.as_offered()))).is_some()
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
    /// What a learner keeps rows for, though they cannot be played.
    const UNPLAYABLE: &'static str;
    const SLIP: Slip<Self>;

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

    /// Whether the move is legal in some position of the game.
    fn is_move(offered: Move) -> bool;

    /// Whether the rules make this move, after the last one that a game lists.
    fn goes_without_saying(_position: Self::Position, _offered: Move) -> bool {
        false
    }

    /// A position from a table's cell, which `whole` reads as a whole number.
    fn read_position(
        text: &str,
        whole: impl FnOnce() -> Result<i64, String>,
    ) -> Result<Self::Position, String>;

    /// Why the move is illegal, and what would be legal.
    fn why_illegal(position: Self::Position, offered: Move) -> String;

    /// The position as a bot is told it.
    fn for_bot(position: Self::Position) -> String;
}

impl Notation for Nim {
    const NAME: &'static str = "nim";
    const TITLE: &'static str = "Nim";
    const HAS_DRAWS: bool = false;
    const HAS_HEAPS: bool = true;
    const UNPLAYABLE: &'static str = "finished games or more than half of the heap";
    const SLIP: Slip<Self> = Slip {
        meant: |heap, left| i64::from(heap.marbles()).saturating_sub(left),
        advice: "the moves look like the marbles left, but a move is the marbles taken",
        adapter_option: "--returns left",
    };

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

    fn is_move(taken: Move) -> bool {
        taken.number() >= 1
    }

    fn goes_without_saying(heap: Heap, taken: Move) -> bool {
        heap.marbles() == 1 && taken.number() == 1
    }

    fn read_position(_: &str, whole: impl FnOnce() -> Result<i64, String>) -> Result<Heap, String> {
        let marbles = whole()?;
        let heap = u32::try_from(marbles).ok().filter(|&it| it <= Heaps::LARGEST);
        heap.and_then(Heap::new).ok_or_else(|| {
            format!("{marbles} is not a heap; a heap has 1 to {} marbles", grouped(Heaps::LARGEST))
        })
    }

    fn why_illegal(heap: Heap, taken: Move) -> String {
        let allowed = match heap.marbles() / 2 {
            0 | 1 => "only 1".to_owned(),
            most => format!("1 to {most}"),
        };
        format!("{taken} cannot be taken from heap {heap}; the rules allow {allowed}")
    }

    fn for_bot(heap: Heap) -> String {
        heap.to_string()
    }
}

impl Notation for Tris {
    const NAME: &'static str = "tris";
    const TITLE: &'static str = "Tris";
    const HAS_DRAWS: bool = true;
    const HAS_HEAPS: bool = false;
    const UNPLAYABLE: &'static str = "taken cells or finished games";
    const SLIP: Slip<Self> = Slip {
        meant: |_, index| index.saturating_add(1),
        advice: "the moves look like cells counted from 0, but cells count from 1 to 9",
        adapter_option: "--cells 0",
    };

    fn opening(_: Heaps) -> Opening<Self> {
        Opening::at(Board::EMPTY)
    }

    fn heap(_: Board) -> Option<Heap> {
        None
    }

    fn open_positions(_: &Starts<Self>) -> Vec<Board> {
        Board::all_open()
    }

    fn is_move(cell: Move) -> bool {
        Cell::new(cell.number()).is_some()
    }

    fn read_position(text: &str, _: impl FnOnce() -> Result<i64, String>) -> Result<Board, String> {
        // Spreadsheets correct three dots to an ellipsis as they are typed.
        text.replace('…', "...").parse().map_err(|error: ParseBoardError| error.to_string())
    }

    fn why_illegal(board: Board, cell: Move) -> String {
        if Self::ended(board).is_some() {
            return format!("the game is over in {board}, so no move is due");
        }
        let fault = if Self::is_move(cell) { "is taken" } else { "does not exist" };
        let free = join(Self::legal(board).iter(), " ");
        format!("cell {cell} {fault} in {board}; the free cells are {free}")
    }

    fn for_bot(board: Board) -> String {
        format!("{board} {}", board.to_move())
    }
}
