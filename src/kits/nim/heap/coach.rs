//! Nim with one heap, in English and Italian.

use super::kit::{HeapGame, HeapKit, HeapPosition};
use crate::core::game::{Game, Move, Seat, Solver, Turn};
use crate::core::games::{Last, Take};
use crate::kits::nim::about::ABOUT;
use crate::kits::nim::coach::{
    LONGEST_LIST, amounts, biglie, ending, leaving, manner_in_italian, marbles, some_of, takes,
    tally_lines, what_to_take, who_wins, wrong_amount,
};
use crate::kits::{Coach, Kit, Side};
use crate::text::{Phrase, join};

impl Coach<HeapGame> for HeapKit {
    fn usual_computers(&self) -> &'static [&'static str] {
        &[ABOUT.classic, ABOUT.random]
    }

    fn usual_starter(&self) -> Option<Side> {
        None
    }

    fn check_playable(&self) -> Result<(), String> {
        self.check_small()
    }

    fn rules(&self) -> Phrase {
        let rules = self.game.rules();
        let take = if rules.take != Take::HALF {
            what_to_take(rules.take)
        } else if rules.last == Last::Loses {
            Phrase::new(
                "at least one marble, and at most half of the heap",
                "almeno una biglia e al massimo metà del mucchio",
            )
        } else {
            Phrase::new(
                "at least one marble, and at most half of the heap unless only one is left",
                "almeno una biglia e al massimo metà del mucchio, a meno che ne resti una sola",
            )
        };
        let opening = Phrase::new("Nim: take", "Nim: prendi");
        opening.then(" ", take).then(". ", who_wins(rules.take, rules.last))
    }

    fn manner_in_italian(&self, label: &str) -> Option<&'static str> {
        manner_in_italian(label)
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
        let lines = tally_lines(count).into_iter().map(|line| format!("  {line}"));
        Some(title.then("\n", Phrase::same(join(lines, "\n"))))
    }

    fn question(&self, heap: HeapPosition) -> Phrase {
        let (english, italian) = amounts(HeapGame::legal(heap), LONGEST_LIST);
        Phrase::new(
            format!("How many do you take ({english})?"),
            format!("Quante ne prendi ({italian})?"),
        )
    }

    fn name_moves(&self, _: HeapPosition, moves: &[Move]) -> Phrase {
        let (english, italian) = some_of(moves);
        Phrase::new(format!("take {english}"), format!("prendine {italian}"))
    }

    fn refusal(&self, heap: HeapPosition, taken: Move) -> Phrase {
        wrong_amount(HeapGame::legal(heap), taken.as_offered())
    }

    fn report(&self, side: Side, heap: HeapPosition, taken: Move) -> Phrase {
        takes(side, taken.number()).then("", leaving(heap.state() - taken.number()))
    }

    fn ending(&self, end: HeapPosition, to_move: Side) -> Phrase {
        ending(end.rules().take, end.state(), to_move)
    }

    fn hint(&self, heap: HeapPosition, solver: &mut Solver<HeapGame>) -> Phrase {
        super::hint::hint(heap, solver)
    }

    fn blunder(&self, turn: &Turn<HeapGame>, better: &[Move]) -> Phrase {
        let (heap, taken) = (turn.position.state(), turn.chosen.number());
        let prese = if taken == 1 { "presa" } else { "prese" };
        let mistake = Phrase::new(
            format!("You threw the game away at {}, when you took {taken}.", marbles(heap)),
            format!(
                "Hai buttato via la partita quando c'erano {} e ne hai {prese} {taken}.",
                biglie(heap)
            ),
        );
        let (english, italian) = some_of(better);
        let left = heap - better[0].number();
        let remedy = if better.len() == 1 && left > 0 {
            let lasciate = if left == 1 { "lasciata" } else { "lasciate" };
            Phrase::new(
                format!("Taking {english} would have left {left}, and won."),
                format!("Prendendone {italian} ne avresti {lasciate} {left}, e avresti vinto."),
            )
        } else {
            Phrase::new(
                format!("Taking {english} would have won."),
                format!("Prendendone {italian} avresti vinto."),
            )
        };
        mistake.then(" ", remedy)
    }
}
