//! The best amounts to take from a heap, and the plainest reason for them.

use super::kit::{HeapGame, HeapPosition};
use crate::core::game::{Game, Move, Solver, Value};
use crate::core::games::{HeapRules, Heaps, Last, Take};
use crate::kits::nim::coach::{some_of, why_it_wins_at_once, why_it_wins_later};
use crate::text::Phrase;

pub(super) fn hint(heap: HeapPosition, solver: &mut Solver<HeapGame>) -> Phrase {
    if solver.value(heap) == Value::Loss {
        return hint_when_lost(heap);
    }
    let (rules, best) = (heap.rules(), solver.best_moves(heap));
    // The largest amount is the one that can end the game.
    let largest = best[best.len() - 1];
    let left = heap.state() - largest.number();
    if HeapGame::ended(HeapGame::play_unchecked(heap, largest)).is_some() {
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

fn hint_when_lost(heap: HeapPosition) -> Phrase {
    let opening = if *heap.rules() == HeapRules::default() {
        Phrase::new(
            format!("Hint: {heap} is a power of two less one, so"),
            format!("Suggerimento: {heap} è una potenza di due meno uno, quindi"),
        )
    } else {
        Phrase::new("Hint:", "Suggerimento:")
    };
    let least = heap.rules().take.least();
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
