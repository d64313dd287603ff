//! Tris in English and Italian.

use super::about::ABOUT;
use super::kit::{BoardGame, BoardPosition, TrisKit};
use super::pictures::picture;
use crate::game::{Game, Move, Seat, Solver, Turn};
use crate::games::Mark;
use crate::kits::{CellPicture, Coach, Side};
use crate::text::{Phrase, join, list};

impl Coach<BoardGame> for TrisKit {
    fn usual_computers(&self) -> &'static [&'static str] {
        &[ABOUT.classic]
    }

    fn usual_starter(&self) -> Option<Side> {
        Some(Side::Person)
    }

    fn rules(&self) -> Phrase {
        Phrase::new(
            "Tris (tic-tac-toe): three in a line wins.",
            "Tris: vince chi mette tre simboli in fila.",
        )
    }

    fn manner_in_italian(&self, label: &str) -> Option<&'static str> {
        (label == ABOUT.random).then_some("a caso")
    }

    fn introduction(&self, _: BoardPosition, seat: Seat) -> Phrase {
        let mark = if seat == Seat::First { Mark::X } else { Mark::O };
        Phrase::new(format!("You are {mark}."), format!("Giochi con la {mark}."))
    }

    fn show(&self, board: BoardPosition) -> Option<Phrase> {
        let line = |row: &[CellPicture]| {
            format!("   {}", join(row.iter().map(CellPicture::mark_or_number), " | "))
        };
        Some(Phrase::same(join(picture(board).rows().map(line), "\n  ---+---+---\n")))
    }

    fn question(&self, board: BoardPosition) -> Phrase {
        let free = join(BoardGame::legal(board).iter(), " ");
        Phrase::new(format!("Which cell ({free})?"), format!("Quale casella ({free})?"))
    }

    fn refusal(&self, _: BoardPosition, cell: Move) -> Phrase {
        if !self.has_cell(cell) {
            return Phrase::new(
                "There is no such cell: they go from 1 to 9.",
                "Questa casella non esiste: vanno da 1 a 9.",
            );
        }
        Phrase::new(format!("Cell {cell} is taken."), format!("La casella {cell} è già occupata."))
    }

    fn report(&self, side: Side, _: BoardPosition, cell: Move) -> Phrase {
        let (english, italian) = match side {
            Side::Person => ("You take", "Hai scelto"),
            Side::Computer => ("The computer takes", "Il computer sceglie"),
        };
        Phrase::new(format!("{english} cell {cell}."), format!("{italian} la casella {cell}."))
    }

    fn ending(&self, board: BoardPosition, to_move: Side) -> Phrase {
        let winning = picture(board).cells.into_iter().filter(|cell| cell.is_winning);
        let line = join(winning.map(|cell| cell.number), "-");
        if line.is_empty() {
            return Phrase::new("The board is full.", "La griglia è piena.");
        }
        let (english, italian) = match to_move {
            Side::Computer => ("You have", "Hai"),
            Side::Person => ("The computer has", "Il computer ha"),
        };
        Phrase::new(
            format!("{english} three in a line: {line}."),
            format!("{italian} fatto tris: {line}."),
        )
    }

    fn hint(&self, board: BoardPosition, solver: &mut Solver<BoardGame>) -> Phrase {
        super::hint::hint(board, solver)
    }

    fn blunder(&self, turn: &Turn<BoardGame>, better: &[Move]) -> Phrase {
        let (nth, cell) = (turn.ply.div_ceil(2), turn.chosen);
        Phrase::new(
            format!(
                "You threw the game away on your move {nth}, with cell {cell}. Better was cell {}.",
                list(better, "or")
            ),
            format!(
                "Hai buttato via la partita alla tua {nth}ª mossa, con la casella {cell}. Era \
                 meglio la casella {}.",
                list(better, "o")
            ),
        )
    }
}
