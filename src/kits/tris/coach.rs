//! Tris in English and Italian.

use super::TRIS;
use super::kit::{TrisKit, picture};
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Moves, Seat, Turn, Value};
use crate::core::games::{BoardRules, Mark};
use crate::kits::best_play::BestPlay;
use crate::kits::{BoardPicture, CellPicture, Coach, Kit, Side};
use crate::text::{Phrase, join, list};

/// The most columns that fit the screen with lines between them.
const MOST_RULED_COLUMNS: usize = 15;
/// The most free cells that the question lists.
const MOST_LISTED_CELLS: u32 = 16;

impl Coach for TrisKit {
    fn usual_computers(&self) -> &'static [&'static str] {
        &[TRIS.classic]
    }

    fn usual_starter(&self) -> Option<Side> {
        Some(Side::Person)
    }

    fn rules(&self) -> Phrase {
        self.unusual_rules().unwrap_or(Phrase::new(
            "Tris (tic-tac-toe): three in a line wins.",
            "Tris: vince chi mette tre simboli in fila.",
        ))
    }

    fn unusual_rules(&self) -> Option<Phrase> {
        let rules = self.game.rules();
        if self.has_classic_rules() {
            return None;
        }
        let shape = format!("{} x {}", rules.rows(), rules.columns());
        let (english, italian) = in_a_line(rules.line());
        Some(Phrase::new(
            format!("Tris on a board of {shape}: {english} wins."),
            format!("Tris su una griglia {shape}: vince chi mette {italian}."),
        ))
    }

    fn manner_in_italian(&self, label: &str) -> Option<&'static str> {
        if label == TRIS.random { Some("a caso") } else { None }
    }

    fn introduction(&self, start: Position, seat: Seat) -> Phrase {
        let next = start.state::<BoardRules>().to_move();
        let mark = if seat == Seat::First { next } else { next.other() };
        Phrase::new(format!("You are {mark}."), format!("Giochi con la {mark}."))
    }

    fn show(&self, board: Position) -> Option<Phrase> {
        Some(Phrase::same(draw(&picture(board))))
    }

    fn question(&self, board: Position) -> Phrase {
        if board.legal().len() > MOST_LISTED_CELLS {
            return Phrase::new("Which cell?", "Quale casella?");
        }
        let free = join(board.legal().iter(), " ");
        Phrase::new(format!("Which cell ({free})?"), format!("Quale casella ({free})?"))
    }

    fn name_moves(&self, _: Position, cells: &[Move]) -> Phrase {
        Phrase::new(format!("cell {}", list(cells, "or")), format!("casella {}", list(cells, "o")))
    }

    fn refusal(&self, board: Position, cell: Move) -> Phrase {
        let last = board.rules::<BoardRules>().cells();
        if !(1..=last).contains(&cell.number()) {
            return Phrase::new(
                format!("There is no such cell: they go from 1 to {last}."),
                format!("Questa casella non esiste: vanno da 1 a {last}."),
            );
        }
        Phrase::new(format!("Cell {cell} is taken."), format!("La casella {cell} è già occupata."))
    }

    fn report(&self, side: Side, _: Position, cell: Move) -> Phrase {
        let (english, italian) = match side {
            Side::Person => ("You take", "Hai scelto"),
            Side::Computer => ("The computer takes", "Il computer sceglie"),
        };
        Phrase::new(format!("{english} cell {cell}."), format!("{italian} la casella {cell}."))
    }

    fn ending(&self, board: Position, to_move: Side) -> Phrase {
        let lines = winning_lines(board);
        if lines.is_empty() {
            return Phrase::new("The board is full.", "La griglia è piena.");
        }
        let (has, ha) = match to_move {
            Side::Computer => ("You have", "Hai"),
            Side::Person => ("The computer has", "Il computer ha"),
        };
        let length = board.rules::<BoardRules>().line();
        let (english, italian) = in_a_line(length);
        let italian =
            if length == 3 { "fatto tris".to_owned() } else { format!("messo {italian}") };
        Phrase::new(
            format!("{has} {english}: {}.", list(&lines, "and")),
            format!("{ha} {italian}: {}.", list(&lines, "e")),
        )
    }

    fn hint(&self, board: Position, best: BestPlay) -> Phrase {
        best_cells(board, best.value, best.moves)
    }

    fn blunder(&self, turn: &Turn<AnyGame>, better: &[Move]) -> Phrase {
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

/// `four in a line`, in English and Italian.
fn in_a_line(length: u32) -> (String, String) {
    let (english, italian) = match length {
        1 => return ("one mark".to_owned(), "un simbolo".to_owned()),
        2 => ("two", "due"),
        3 => ("three", "tre"),
        4 => ("four", "quattro"),
        5 => ("five", "cinque"),
        _ => return (format!("{length} in a line"), format!("{length} simboli in fila")),
    };
    (format!("{english} in a line"), format!("{italian} simboli in fila"))
}

/// Each line that the last move completed: `1-5-9`.
fn winning_lines(board: Position) -> Vec<String> {
    let marks = board.state::<BoardRules>();
    let filled = board.rules::<BoardRules>().filled_lines(marks.of_last_mover());
    let mut lines: Vec<String> =
        filled.map(|line| join(Moves::mask(line.into()).iter(), "-")).collect();
    // A line of one cell runs in all four directions.
    lines.dedup();
    lines
}

/// The marks, and the numbers of the free cells, in columns of one width.
fn draw(board: &BoardPicture) -> String {
    let width = board.cells.len().to_string().len();
    let line = |row: &[CellPicture], between: &str| {
        let cells = row.iter().map(|cell| format!("{:>width$}", cell.mark_or_number()));
        format!("   {}", join(cells, between))
    };
    if board.columns > MOST_RULED_COLUMNS {
        return join(board.rows().map(|row| line(row, " ")), "\n");
    }
    let rule = vec!["-".repeat(width + 2); board.columns].join("+");
    join(board.rows().map(|row| line(row, " | ")), &format!("\n  {rule}\n"))
}

/// The best cells, and the plainest reason for them. `best` are the moves that keep the board's value.
fn best_cells(board: Position, value: Value, best: Vec<Move>) -> Phrase {
    let own = board.state::<BoardRules>().to_move();
    let wins = completing_cells(board, own);
    let blocks = completing_cells(board, own.other());
    let threats = |&cell: &Move| completing_cells(board.after(cell), own).len();
    // Italian calls only a line of three a "tris".
    let (completes, blocks_it) = if board.rules::<BoardRules>().line() == 3 {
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
        Value::Draw if best.len() == board.legal().len() as usize => Phrase::new(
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
fn completing_cells(board: Position, mark: Mark) -> Vec<Move> {
    Moves::mask(board.rules::<BoardRules>().winning_cells(board.state::<BoardRules>(), mark).into())
        .iter()
        .collect()
}
