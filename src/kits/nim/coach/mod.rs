//! What the coaches of one heap and of several piles both say, in English and Italian.

mod heap;
mod piles;

use std::fmt::Display;

use crate::core::game::Moves;
use crate::core::games::{Heaps, Last, Take};
use crate::kits::Side;
use crate::text::{Phrase, counted, join, list};

/// The most moves that a question or a hint lists one by one.
const LONGEST_LIST: usize = 8;

fn marbles(count: u32) -> String {
    counted(count, "marble")
}

fn biglie(count: u32) -> String {
    format!("{count} {}", if count == 1 { "biglia" } else { "biglie" })
}

fn manner_in_italian(label: &str) -> Option<&'static str> {
    match label {
        "smart" => Some("in modo intelligente"),
        "dumb" => Some("in modo stupido"),
        _ => None,
    }
}

/// Fives, as on a tally, and fifty to a line.
fn tally_lines(count: u32) -> Vec<String> {
    let marks = vec![b'o'; count as usize];
    marks.chunks(50).map(|line| join(line.chunks(5).map(String::from_utf8_lossy), " ")).collect()
}

/// `1 or 3` in English and Italian. Of many moves, all equally good, the first few will do.
fn some_of<T: Display>(moves: &[T]) -> (String, String) {
    let few = &moves[..moves.len().min(LONGEST_LIST)];
    (list(few, "or"), list(few, "o"))
}

/// `only 1`, `1 to 6` or `1, 3 or 4`, in English and Italian. A list of more than `longest`
/// amounts loses its middle.
fn amounts(legal: Moves, longest: usize) -> (String, String) {
    let (least, most) = (legal.nth(0).number(), legal.nth(legal.len() - 1).number());
    if least == most {
        (format!("only {least}"), format!("solo {least}"))
    } else if most - least + 1 == legal.len() {
        (format!("{least} to {most}"), format!("da {least} a {most}"))
    } else if legal.len() as usize <= longest {
        (list(legal.iter(), "or"), list(legal.iter(), "o"))
    } else {
        let first = join(legal.iter().take(longest / 2), ", ");
        (format!("{first}, … or {most}"), format!("{first}, … o {most}"))
    }
}

/// `1 to 3 marbles`, for any amounts but half.
fn what_to_take(take: Take) -> Phrase {
    if take == Take::ANY {
        return Phrase::new("one or more marbles", "una o più biglie");
    }
    let all = take.from_heap(Heaps::LARGEST);
    if all.len() == 1 {
        return Phrase::new(
            format!("exactly {}", marbles(take.least())),
            format!("esattamente {}", biglie(take.least())),
        );
    }
    let (english, italian) = amounts(all, usize::MAX);
    Phrase::new(format!("{english} marbles"), format!("{italian} biglie"))
}

fn who_wins(take: Take, last: Last) -> Phrase {
    let can_empty = take.least() == 1;
    match last {
        Last::Loses if can_empty => Phrase::new(
            "Whoever has to take the last marble loses.",
            "Chi deve prendere l'ultima biglia perde.",
        ),
        Last::Wins if can_empty => {
            Phrase::new("Whoever takes the last marble wins.", "Chi prende l'ultima biglia vince.")
        }
        Last::Loses => Phrase::new(
            "When no move is left, whoever moved last loses.",
            "Quando non si può più muovere, chi ha mosso per ultimo perde.",
        ),
        Last::Wins => Phrase::new(
            "When no move is left, whoever moved last wins.",
            "Quando non si può più muovere, chi ha mosso per ultimo vince.",
        ),
    }
}

/// Why an amount is none of the legal ones, of which there is at least one.
fn wrong_amount(legal: Moves, amount: i64) -> Phrase {
    let (least, most) = (legal.nth(0).number(), legal.nth(legal.len() - 1).number());
    if amount < least.into() {
        return Phrase::new(
            format!("Too few: you must take at least {}.", marbles(least)),
            format!("Troppo poche: devi prendere almeno {}.", biglie(least)),
        );
    }
    if amount > most.into() {
        return Phrase::new(
            format!("Too many: you can take at most {}.", marbles(most)),
            format!("Troppe: puoi prendere al massimo {}.", biglie(most)),
        );
    }
    let (english, italian) = amounts(legal, usize::MAX);
    Phrase::new(
        format!("The rules do not allow {amount}: you can take {english}."),
        format!("Le regole non permettono di prenderne {amount}: puoi prenderne {italian}."),
    )
}

/// How a report begins: `You take 5 marbles`.
fn takes(side: Side, taken: u32) -> Phrase {
    let (english, italian) = match side {
        Side::Person => ("You take", "Hai preso"),
        Side::Computer => ("The computer takes", "Il computer prende"),
    };
    Phrase::new(format!("{english} {}", marbles(taken)), format!("{italian} {}", biglie(taken)))
}

/// How a report ends: `, leaving 7.`
fn leaving(left: u32) -> Phrase {
    match left {
        0 => Phrase::new(", leaving none.", ": non ne resta nessuna."),
        1 => Phrase::new(", leaving 1.", ": ne resta 1."),
        _ => Phrase::new(format!(", leaving {left}."), format!(": ne restano {left}.")),
    }
}

/// How a game ended with this many marbles left in all.
fn ending(take: Take, left: u32, to_move: Side) -> Phrase {
    let least = take.least();
    match to_move {
        Side::Person if left == 0 => Phrase::new(
            "The computer took the last marble.",
            "Il computer ha preso l'ultima biglia.",
        ),
        Side::Computer if left == 0 => {
            Phrase::new("You took the last marble.", "Hai preso l'ultima biglia.")
        }
        Side::Person if least == 1 => {
            Phrase::new("You have to take the last marble.", "Devi prendere l'ultima biglia.")
        }
        Side::Computer if least == 1 => Phrase::new(
            "The computer has to take the last marble.",
            "Il computer deve prendere l'ultima biglia.",
        ),
        Side::Person => Phrase::new(
            format!("You have no move, since a move takes at least {least} marbles."),
            format!("Non puoi muovere: servono almeno {least} biglie."),
        ),
        Side::Computer => Phrase::new(
            format!("The computer has no move, since a move takes at least {least} marbles."),
            format!("Il computer non può muovere: servono almeno {least} biglie."),
        ),
    }
}

/// Why a move that ends the game with this many marbles left in all wins it.
fn why_it_wins_at_once(last: Last, left: u32) -> Phrase {
    if last == Last::Loses {
        Phrase::new(
            "That leaves the last marble to the computer.",
            "Così lasci al computer l'ultima biglia.",
        )
    } else if left == 0 {
        Phrase::new(
            "That takes the last marble, and wins.",
            "Così prendi l'ultima biglia, e vinci.",
        )
    } else {
        Phrase::new("That leaves the computer no move.", "Così il computer resta senza mosse.")
    }
}

fn why_it_wins_later() -> Phrase {
    Phrase::new(
        "From there you can force a win, whatever the computer does.",
        "Da lì puoi vincere, qualunque cosa faccia il computer.",
    )
}
