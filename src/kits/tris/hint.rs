//! The best cells of a board, and the plainest reason for them.

use super::kit::{BoardGame, BoardPosition};
use crate::core::game::{Game, Move, Moves, Value};
use crate::core::games::Mark;
use crate::text::{Phrase, list};

/// `best` are the moves that keep the board's value.
pub(super) fn hint(board: BoardPosition, value: Value, best: Vec<Move>) -> Phrase {
    let own = board.state().to_move();
    let wins = completing_cells(board, own);
    let blocks = completing_cells(board, own.other());
    let threats =
        |&cell: &Move| completing_cells(BoardGame::play_unchecked(board, cell), own).len();
    // Italian calls only a line of three a "tris".
    let (completes, blocks_it) = if board.rules().line() == 3 {
        ("Così fai tris.", "Così blocchi il tris del computer.")
    } else {
        ("Così completi la tua fila.", "Così blocchi la fila del computer.")
    };

    match value {
        Value::Win if !wins.is_empty() => advise(&wins, "It completes your line.", completes),
        Value::Win if best.iter().all(|cell| threats(cell) == 2) => advise(
            &best,
            "It makes two threats at once, and only one can be blocked.",
            "Crei due minacce insieme, e il computer può pararne solo una.",
        ),
        Value::Win if best.iter().all(|cell| threats(cell) >= 2) => advise(
            &best,
            "It makes several threats at once, and only one can be blocked.",
            "Crei più minacce insieme, e il computer può pararne solo una.",
        ),
        Value::Win => advise(
            &best,
            "From there you can force a win, whatever the computer does.",
            "Da lì puoi vincere, qualunque cosa faccia il computer.",
        ),
        Value::Draw if !blocks.is_empty() => {
            advise(&best, "It blocks the computer's line.", blocks_it)
        }
        Value::Draw if best.len() == BoardGame::legal(board).len() as usize => Phrase::new(
            "Hint: any free cell. With best play, each of them leads to a draw.",
            "Suggerimento: una casella vale l'altra. Se nessuno sbaglia, portano tutte al pareggio.",
        ),
        Value::Draw => advise(
            &best,
            "It keeps the draw; after any other the computer can force a win.",
            "Ti assicuri il pareggio; con le altre il computer può vincere.",
        ),
        Value::Loss => advise(
            if blocks.is_empty() { &best } else { &blocks },
            "Every move loses against best play, so hope for a mistake.",
            "Contro un avversario perfetto ogni mossa perde: spera in un errore.",
        ),
    }
}

fn advise(cells: &[Move], reason: &str, reason_in_italian: &str) -> Phrase {
    Phrase::new(
        format!("Hint: cell {}. {reason}", list(cells, "or")),
        format!("Suggerimento: casella {}. {reason_in_italian}", list(cells, "o")),
    )
}

/// The free cells that would give `mark` a line.
fn completing_cells(board: BoardPosition, mark: Mark) -> Vec<Move> {
    Moves::mask(board.rules().winning_cells(board.state(), mark).into()).iter().collect()
}
