//! What there is to say about each game: its positions, its moves, hints and mistakes.

use super::Side;
use super::words::{Reason, Text};
use crate::game::{Game, Move, Seat, Solver, Turn, Value};
use crate::games::{Board, Cell, Heap, Mark, Nim, Tris};
use crate::players::Roster;
use crate::text::join;

pub(crate) trait Playable: Roster {
    /// The strategies that the computer's is drawn from, unless the person names one.
    const COMPUTERS: &'static [&'static str];
    /// Who starts, unless that is drawn for each game.
    const STARTER: Option<Side>;
    const RULES: Text;

    /// How the game stands at its start, for the person in this seat.
    fn introduction(start: Self::Position, seat: Seat) -> Text;
    /// The position, on lines of its own.
    fn show(position: Self::Position) -> Text;
    fn question(position: Self::Position) -> Text;
    fn refusal(position: Self::Position, illegal: Move) -> Text;
    fn report(side: Side, chosen: Move, after: Self::Position) -> Text;
    /// How the game ended, where `to_move` would be next.
    fn ending(position: Self::Position, to_move: Side) -> Text;
    fn hint(position: Self::Position, solver: &mut Solver<Self>) -> Text;
    fn blunder(turn: &Turn<Self>, better: Vec<Move>) -> Text;
}

impl Playable for Nim {
    const COMPUTERS: &'static [&'static str] = &[Self::CLASSIC.name, Self::RANDOM.name];
    const STARTER: Option<Side> = None;
    const RULES: Text = Text::NimRules;

    fn introduction(heap: Heap, _: Seat) -> Text {
        Text::HeapHas(heap.marbles())
    }

    fn show(heap: Heap) -> Text {
        // Fives, as on a tally, and fifty to a line.
        let marbles = vec![b'o'; heap.marbles() as usize];
        let line = |line: &[u8]| join(line.chunks(5).map(String::from_utf8_lossy), " ");
        let picture = join(marbles.chunks(50).map(|it| format!("  {}", line(it))), "\n");
        Text::Heap { marbles: heap.marbles(), picture }
    }

    fn question(heap: Heap) -> Text {
        Text::HowMany { most: Self::legal(heap).len() }
    }

    fn refusal(heap: Heap, taken: Move) -> Text {
        match taken.as_offered() {
            ..=0 => Text::TooFew,
            _ => Text::TooMany { most: Self::legal(heap).len() },
        }
    }

    fn report(side: Side, taken: Move, left: Heap) -> Text {
        Text::Took { side, taken: taken.number(), left: left.marbles() }
    }

    fn ending(_: Heap, to_move: Side) -> Text {
        Text::LastMarble(to_move)
    }

    fn hint(heap: Heap, solver: &mut Solver<Self>) -> Text {
        match (solver.value(heap), &solver.best_moves(heap)[..]) {
            (Value::Win, &[take]) => Text::TakeAndWin {
                take: take.number(),
                leave: Self::play_unchecked(heap, take).marbles(),
            },
            _ => Text::HeapIsLost(heap.marbles()),
        }
    }

    fn blunder(turn: &Turn<Self>, better: Vec<Move>) -> Text {
        let better = better.first().map_or(0, |take| take.number());
        Text::WrongTake { heap: turn.position.marbles(), taken: turn.chosen.number(), better }
    }
}

impl Playable for Tris {
    const COMPUTERS: &'static [&'static str] = &[Self::CLASSIC.name];
    const STARTER: Option<Side> = Some(Side::Person);
    const RULES: Text = Text::TrisRules;

    fn introduction(_: Board, seat: Seat) -> Text {
        Text::YouAre(if seat == Seat::First { Mark::X } else { Mark::O })
    }

    fn show(board: Board) -> Text {
        let cell = |cell: &Cell| board.mark(*cell).map_or(cell.to_string(), |it| it.to_string());
        let rows =
            Cell::ALL.chunks(3).map(|row| format!("   {}", join(row.iter().map(cell), " | ")));
        Text::Picture(join(rows, "\n  ---+---+---\n"))
    }

    fn question(board: Board) -> Text {
        Text::WhichCell(Self::legal(board).iter().collect())
    }

    fn refusal(_: Board, cell: Move) -> Text {
        Cell::new(cell.number()).map_or(Text::NoSuchCell, Text::CellIsTaken)
    }

    fn report(side: Side, cell: Move, _: Board) -> Text {
        Text::Marked { side, cell }
    }

    fn ending(board: Board, to_move: Side) -> Text {
        let line: Vec<Cell> = Cell::ALL.into_iter().filter(|&it| board.wins_through(it)).collect();
        match (line.is_empty(), to_move) {
            (true, _) => Text::BoardIsFull,
            (false, Side::Computer) => Text::Line(Side::Person, line),
            (false, Side::Person) => Text::Line(Side::Computer, line),
        }
    }

    /// A move that wins or blocks at once is the plainest reason, so it is given first.
    fn hint(board: Board, solver: &mut Solver<Self>) -> Text {
        let best = solver.best_moves(board);
        let wins = completing(board, board.to_move());
        let blocks = completing(board, board.to_move().other());
        let forks = || {
            let threats =
                |&cell: &Move| completing(Self::play_unchecked(board, cell), board.to_move());
            best.iter().copied().filter(|cell| threats(cell).len() > 1).collect::<Vec<_>>()
        };
        let (cells, reason) = match solver.value(board) {
            Value::Win if !wins.is_empty() => (wins, Reason::CompletesLine),
            Value::Win if forks() == best => (best, Reason::TwoThreats),
            Value::Win => (best, Reason::ForcesWin),
            Value::Draw if !blocks.is_empty() => (best, Reason::Blocks),
            Value::Draw if best.len() == Self::legal(board).len() as usize => {
                (best, Reason::AllDraw)
            }
            Value::Draw => (best, Reason::KeepsDraw),
            Value::Loss => (if blocks.is_empty() { best } else { blocks }, Reason::AlreadyLost),
        };
        Text::BestCells(cells, reason)
    }

    fn blunder(turn: &Turn<Self>, better: Vec<Move>) -> Text {
        Text::WrongCell { nth: turn.ply.div_ceil(2), cell: turn.chosen, better }
    }
}

/// The free cells that would give `mark` three in a line.
fn completing(board: Board, mark: Mark) -> Vec<Move> {
    let completes = |cell: &Cell| {
        let filled = |it: &Cell| it == cell || board.mark(*it) == Some(mark);
        Cell::LINES.iter().any(|line| line.contains(cell) && line.iter().all(filled))
    };
    let free = Cell::ALL.into_iter().filter(|&cell| board.mark(cell).is_none());
    free.filter(completes).map(Move::from).collect()
}
