//! Nim in English and Italian.

use super::kit::{HeapGame, HeapKit, HeapPosition};
use crate::game::{Game, Move, Seat, Solver, Turn, Value};
use crate::kits::nim::about::ABOUT;
use crate::kits::{Coach, Side};
use crate::text::{Phrase, counted, join};

fn marbles(count: u32) -> String {
    counted(count, "marble")
}

fn biglie(count: u32) -> String {
    format!("{count} {}", if count == 1 { "biglia" } else { "biglie" })
}

/// Fives, as on a tally, and fifty to a line.
fn tally_marks(count: u32) -> String {
    let marks = vec![b'o'; count as usize];
    let line =
        |line: &[u8]| format!("  {}", join(line.chunks(5).map(String::from_utf8_lossy), " "));
    join(marks.chunks(50).map(line), "\n")
}

impl Coach<HeapGame> for HeapKit {
    fn usual_computers(&self) -> &'static [&'static str] {
        &[ABOUT.classic, ABOUT.random]
    }

    fn usual_starter(&self) -> Option<Side> {
        None
    }

    fn rules(&self) -> Phrase {
        Phrase::new(
            "Nim: take at least one marble, and at most half of the heap. Whoever has to take the \
             last marble loses.",
            "Nim: prendi almeno una biglia e al massimo metà del mucchio. Chi deve prendere \
             l'ultima biglia perde.",
        )
    }

    fn manner_in_italian(&self, label: &str) -> Option<&'static str> {
        match label {
            "smart" => Some("in modo intelligente"),
            "dumb" => Some("in modo stupido"),
            _ => None,
        }
    }

    fn introduction(&self, heap: HeapPosition, _: Seat) -> Phrase {
        Phrase::new(
            format!("The heap has {}.", marbles(heap.state())),
            format!("Il mucchio ha {}.", biglie(heap.state())),
        )
    }

    fn show(&self, heap: HeapPosition) -> Option<Phrase> {
        if HeapGame::ended(heap).is_some() {
            return None;
        }
        let count = heap.state();
        let title =
            Phrase::new(format!("Heap: {}", marbles(count)), format!("Mucchio: {}", biglie(count)));
        Some(title.then("\n", Phrase::same(tally_marks(count))))
    }

    fn question(&self, heap: HeapPosition) -> Phrase {
        match HeapGame::legal(heap).len() {
            1 => Phrase::new("How many do you take (only 1)?", "Quante ne prendi (solo 1)?"),
            most => Phrase::new(
                format!("How many do you take (1 to {most})?"),
                format!("Quante ne prendi (da 1 a {most})?"),
            ),
        }
    }

    fn refusal(&self, heap: HeapPosition, taken: Move) -> Phrase {
        if taken.as_offered() < 1 {
            return Phrase::new(
                "Too few: you must take at least 1 marble.",
                "Troppo poche: devi prendere almeno 1 biglia.",
            );
        }
        let most = HeapGame::legal(heap).len();
        Phrase::new(
            format!("Too many: you can take at most {}.", marbles(most)),
            format!("Troppe: puoi prendere al massimo {}.", biglie(most)),
        )
    }

    fn report(&self, side: Side, heap: HeapPosition, taken: Move) -> Phrase {
        let (taken, left) = (taken.number(), heap.state() - taken.number());
        let (english, italian) = match side {
            Side::Person => ("You take", "Hai preso"),
            Side::Computer => ("The computer takes", "Il computer prende"),
        };
        let restano = if left == 1 { "resta" } else { "restano" };
        Phrase::new(
            format!("{english} {}, leaving {left}.", marbles(taken)),
            format!("{italian} {}: ne {restano} {left}.", biglie(taken)),
        )
    }

    fn ending(&self, _: HeapPosition, to_move: Side) -> Phrase {
        match to_move {
            Side::Person => {
                Phrase::new("You have to take the last marble.", "Devi prendere l'ultima biglia.")
            }
            Side::Computer => Phrase::new(
                "The computer has to take the last marble.",
                "Il computer deve prendere l'ultima biglia.",
            ),
        }
    }

    fn hint(&self, heap: HeapPosition, solver: &mut Solver<HeapGame>) -> Phrase {
        if solver.value(heap) == Value::Loss {
            return Phrase::new(
                format!(
                    "Hint: {heap} is a power of two less one, so every move loses against best \
                     play. Take 1, and hope for a mistake."
                ),
                format!(
                    "Suggerimento: {heap} è una potenza di due meno uno, quindi contro un \
                     avversario perfetto ogni mossa perde. Prendine 1 e spera in un errore."
                ),
            );
        }
        let take = solver.best_moves(heap)[0].number();
        match heap.state() - take {
            1 => Phrase::new(
                format!("Hint: take {take}. That leaves the last marble to the computer."),
                format!("Suggerimento: prendine {take}. Così lasci al computer l'ultima biglia."),
            ),
            left => Phrase::new(
                format!(
                    "Hint: take {take}. That leaves {left}, a power of two less one. Whatever the \
                     computer takes, you can then leave the next such number, down to 1."
                ),
                format!(
                    "Suggerimento: prendine {take}. Ne restano {left}, una potenza di due meno \
                     uno. Qualunque cosa faccia il computer, potrai lasciargli di nuovo un numero \
                     così, fino ad arrivare a 1."
                ),
            ),
        }
    }

    fn blunder(&self, turn: &Turn<HeapGame>, better: &[Move]) -> Phrase {
        let (heap, taken, better) = (turn.position.state(), turn.chosen.number(), better[0]);
        let left = heap - better.number();
        let prese = if taken == 1 { "presa" } else { "prese" };
        let lasciate = if left == 1 { "lasciata" } else { "lasciate" };
        Phrase::new(
            format!(
                "You threw the game away at {}, when you took {taken}. Taking {better} would have \
                 left {left}, and won.",
                marbles(heap)
            ),
            format!(
                "Hai buttato via la partita quando c'erano {} e ne hai {prese} {taken}. \
                 Prendendone {better} ne avresti {lasciate} {left}, e avresti vinto.",
                biglie(heap)
            ),
        )
    }
}
