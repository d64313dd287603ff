//! How tables and bots write each game's positions and moves, and how their authors slip.

use crate::game::{Game, Move};
use crate::games::{Board, Cell, Heap, Heaps, Nim, ParseBoardError, Tris};
use crate::kits::Notation;
use crate::text::grouped;

/// A common misreading of how moves are written, which error messages look out for.
pub(crate) struct Slip<G: Game> {
    /// The move that the author of this answer would have meant.
    meant: fn(G::Position, i64) -> i64,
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

pub(crate) trait Written: Notation {
    const SLIP: Slip<Self>;
    /// What a learner keeps rows for, though they cannot be played.
    const UNPLAYABLE: &'static str;

    /// Whether the move is legal in some position of the game.
    fn is_move(offered: Move) -> bool;

    /// Whether the rules make this move, after the last one that a game lists.
    fn goes_without_saying(position: Self::Position, offered: Move) -> bool;

    /// A position from a table's cell, which `whole` reads as a whole number.
    fn read_position(
        text: &str,
        whole: impl FnOnce() -> Result<i64, String>,
    ) -> Result<Self::Position, String>;

    /// The position as a bot is told it.
    fn for_bot(position: Self::Position) -> String;
}

impl Written for Nim {
    const SLIP: Slip<Self> = Slip {
        meant: |heap, left| i64::from(heap.marbles()).saturating_sub(left),
        advice: "the moves look like the marbles left, but a move is the marbles taken",
        adapter_option: "--returns left",
    };
    const UNPLAYABLE: &'static str = "finished games or more than half of the heap";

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

    fn for_bot(heap: Heap) -> String {
        heap.to_string()
    }
}

impl Written for Tris {
    const SLIP: Slip<Self> = Slip {
        meant: |_, index| index.saturating_add(1),
        advice: "the moves look like cells counted from 0, but cells count from 1 to 9",
        adapter_option: "--cells 0",
    };
    const UNPLAYABLE: &'static str = "taken cells or finished games";

    fn is_move(cell: Move) -> bool {
        Cell::new(cell.number()).is_some()
    }

    fn goes_without_saying(_: Board, _: Move) -> bool {
        false
    }

    fn read_position(text: &str, _: impl FnOnce() -> Result<i64, String>) -> Result<Board, String> {
        // Spreadsheets correct three dots to an ellipsis as they are typed.
        text.replace('…', "...").parse().map_err(|error: ParseBoardError| error.to_string())
    }

    fn for_bot(board: Board) -> String {
        format!("{board} {}", board.to_move())
    }
}
