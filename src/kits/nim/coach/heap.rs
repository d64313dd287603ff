//! Nim with one heap, in English and Italian.

use super::{why_it_wins_at_once, why_it_wins_later};
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Seat, Turn, Value};
use crate::core::games::{HeapRules, Heaps, Last, Take};
use crate::kits::best_play::BestPlay;
use crate::kits::nim::NIM;
use crate::kits::nim::coach::{
    LONGEST_LIST, amounts, biglie, ending, leaving, manner_in_italian, marbles, some_of, takes,
    tally_lines, what_to_take, who_wins, wrong_amount,
};
use crate::kits::nim::heap::HeapKit;
use crate::kits::{Coach, Kit, Side};
use crate::text::{Phrase, join};

impl Coach for HeapKit {
    fn usual_computers(&self) -> &'static [&'static str] {
        &[NIM.classic, NIM.random]
    }

    fn usual_starter(&self) -> Option<Side> {
        None
    }

    fn check_playable(&self) -> Result<(), String> {
        <dyn Kit>::check_small(self)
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

    fn introduction(&self, heap: Position, _: Seat) -> Phrase {
        Phrase::new(
            format!("The heap has {}.", marbles(heap.state::<HeapRules>())),
            format!("Il mucchio ha {}.", biglie(heap.state::<HeapRules>())),
        )
    }

    fn show(&self, heap: Position) -> Option<Phrase> {
        if heap.ended().is_some() {
            return None;
        }
        let count = heap.state::<HeapRules>();
        let title =
            Phrase::new(format!("Heap: {}", marbles(count)), format!("Mucchio: {}", biglie(count)));
        let lines = tally_lines(count).into_iter().map(|line| format!("  {line}"));
        Some(title.then("\n", Phrase::same(join(lines, "\n"))))
    }

    fn question(&self, heap: Position) -> Phrase {
        let (english, italian) = amounts(heap.legal(), LONGEST_LIST);
        Phrase::new(
            format!("How many do you take ({english})?"),
            format!("Quante ne prendi ({italian})?"),
        )
    }

    fn name_moves(&self, _: Position, moves: &[Move]) -> Phrase {
        let (english, italian) = some_of(moves);
        Phrase::new(format!("take {english}"), format!("prendine {italian}"))
    }

    fn refusal(&self, heap: Position, taken: Move) -> Phrase {
        wrong_amount(heap.legal(), taken.as_offered())
    }

    fn report(&self, side: Side, heap: Position, taken: Move) -> Phrase {
        takes(side, taken.number()).then("", leaving(heap.state::<HeapRules>() - taken.number()))
    }

    fn ending(&self, end: Position, to_move: Side) -> Phrase {
        ending(end.rules::<HeapRules>().take, end.state::<HeapRules>(), to_move)
    }

    fn hint(&self, heap: Position, best: BestPlay) -> Phrase {
        best_amounts(heap, best)
    }

    fn blunder(&self, turn: &Turn<AnyGame>, better: &[Move]) -> Phrase {
        let (heap, taken) = (turn.position.state::<HeapRules>(), turn.chosen.number());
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

/// The best amounts to take, and the plainest reason for them.
fn best_amounts(heap: Position, best: BestPlay) -> Phrase {
    if best.value == Value::Loss {
        return hint_when_lost(heap);
    }
    let (rules, best) = (heap.rules::<HeapRules>(), best.moves);
    // The largest amount is the one that can end the game.
    let largest = best[best.len() - 1];
    let left = heap.state::<HeapRules>() - largest.number();
    if heap.after(largest).ended().is_some() {
        return advise(&[largest], why_it_wins_at_once(rules.last, left));
    }
    if *rules == HeapRules::default() {
        return advise(&best, leaves_a_power_of_two_less_one(left));
    }
    match most_of_a_range_from_1(rules.take) {
        Some(most) => advise(&best, leaves_a_multiple(left, most + 1, rules.last)),
        None => advise(&best, why_it_wins_later()),
    }
}

fn advise(amounts: &[Move], reason: Phrase) -> Phrase {
    let (english, italian) = some_of(amounts);
    Phrase::new(format!("Hint: take {english}."), format!("Suggerimento: prendine {italian}."))
        .then(" ", reason)
}

fn hint_when_lost(heap: Position) -> Phrase {
    let opening = if *heap.rules::<HeapRules>() == HeapRules::default() {
        Phrase::new(
            format!("Hint: {heap} is a power of two less one, so"),
            format!("Suggerimento: {heap} è una potenza di due meno uno, quindi"),
        )
    } else {
        Phrase::new("Hint:", "Suggerimento:")
    };
    let least = heap.rules::<HeapRules>().take.least();
    let advice = Phrase::new(
        format!("every move loses against best play. Take {least}, and hope for a mistake."),
        format!(
            "contro un avversario perfetto ogni mossa perde. Prendine {least} e spera in un errore."
        ),
    );
    opening.then(" ", advice)
}

fn leaves_a_power_of_two_less_one(left: u32) -> Phrase {
    Phrase::new(
        format!(
            "That leaves {left}, a power of two less one. Whatever the computer takes, you can \
             then leave the next such number, down to 1."
        ),
        format!(
            "Ne restano {left}, una potenza di due meno uno. Qualunque cosa faccia il computer, \
             potrai lasciargli di nuovo un numero così, fino ad arrivare a 1."
        ),
    )
}

/// The `k` of the rule "take 1 to `k`", if that is the rule and it offers a choice.
fn most_of_a_range_from_1(take: Take) -> Option<u32> {
    let most = take.from_heap(Heaps::LARGEST).len();
    if most > 1 && Take::range(1..=most).is_ok_and(|range| range == take) {
        Some(most)
    } else {
        None
    }
}

/// Under "take 1 to `k`", a move and the reply to it can always add up to `sum`, which is `k + 1`.
fn leaves_a_multiple(left: u32, sum: u32, last: Last) -> Phrase {
    let (english, italian) = match last {
        Last::Wins => ("a multiple", "un multiplo"),
        Last::Loses => ("one more than a multiple", "uno più di un multiplo"),
    };
    Phrase::new(
        format!(
            "That leaves {left}, {english} of {sum}. Whatever the computer takes, you can then \
             make the two moves add up to {sum}."
        ),
        format!(
            "Ne restano {left}, {italian} di {sum}. Qualunque cosa faccia il computer, potrai \
             rispondere in modo che le due mosse insieme facciano {sum}."
        ),
    )
}
