//! Nim with several piles, in English and Italian.

use super::{
    biglie, ending, leaving, manner_in_italian, marbles, some_of, takes, tally_lines, what_to_take,
    who_wins, why_it_wins_at_once, why_it_wins_later, wrong_amount,
};
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Seat, Turn, Value};
use crate::core::games::{PileRules, Take};
use crate::kits::best_play::BestPlay;
use crate::kits::coach::read_number;
use crate::kits::nim::NIM;
use crate::kits::nim::piles::{PileMove, PilesKit, letter, sizes};
use crate::kits::{Coach, Kit, Side};
use crate::text::{Phrase, grouped, join, list};

/// The most marbles in all. Each is drawn on the screen.
const MOST_MARBLES: u32 = 2_000;

impl Coach for PilesKit {
    fn usual_computers(&self) -> &'static [&'static str] {
        if <dyn Kit>::check_small(self).is_ok() {
            &[NIM.classic, NIM.random]
        } else {
            &[NIM.random]
        }
    }

    fn usual_starter(&self) -> Option<Side> {
        None
    }

    fn check_playable(&self) -> Result<(), String> {
        let start = self.starts().positions()[0];
        if sizes(start).iter().sum::<u32>() <= MOST_MARBLES {
            return Ok(());
        }
        Err(format!(
            "piles {start} are past this command's limit of {} marbles in all; simulate, replay \
             and tournament take more",
            grouped(MOST_MARBLES)
        ))
    }

    fn rules(&self) -> Phrase {
        let rules = self.game.rules();
        let take = if rules.take() == Take::HALF {
            Phrase::new(
                "at least one marble, and at most half of that pile unless it has only one",
                "almeno una biglia e al massimo metà di quel mucchio, a meno che ne abbia una sola",
            )
        } else {
            what_to_take(rules.take())
        };
        let opening =
            Phrase::new("Nim: choose a pile, and take", "Nim: scegli un mucchio e prendi");
        opening.then(" ", take).then(". ", who_wins(rules.take(), rules.last()))
    }

    fn manner_in_italian(&self, label: &str) -> Option<&'static str> {
        manner_in_italian(label)
    }

    fn introduction(&self, start: Position, _: Seat) -> Phrase {
        match sizes(start)[..] {
            [only] => Phrase::new(
                format!("The pile has {}.", marbles(only)),
                format!("Il mucchio ha {}.", biglie(only)),
            ),
            _ => Phrase::new(
                format!("The piles have {} marbles.", list(sizes(start), "and")),
                format!("I mucchi hanno {} biglie.", list(sizes(start), "e")),
            ),
        }
    }

    fn show(&self, position: Position) -> Option<Phrase> {
        if position.ended().is_some() {
            return None;
        }
        let sizes = sizes(position);
        let width = sizes.iter().max()?.to_string().len();
        let mut lines = Vec::new();
        for (pile, &size) in sizes.iter().enumerate() {
            // A pile gets one line, however large it is.
            let tally = tally_lines(size);
            let first = tally.first().map_or("", String::as_str);
            let more = if tally.len() > 1 { " …" } else { "" };
            let line = format!("  {}  {size:>width$}  {first}{more}", letter(pile));
            lines.push(line.trim_end().to_owned());
        }
        Some(Phrase::new("Piles:", "Mucchi:").then("\n", Phrase::same(join(lines, "\n"))))
    }

    fn question(&self, position: Position) -> Phrase {
        let example = spell(position, small_move(position));
        Phrase::new(
            format!("Which pile, and how many (such as {example})?"),
            format!("Da quale mucchio, e quante (per esempio {example})?"),
        )
    }

    fn read_typed_move(&self, position: Position, text: &str) -> Result<Move, Phrase> {
        let Some((pile, amount)) = read_pile_and_amount(text) else {
            let example = spell(position, small_move(position));
            return Err(Phrase::new(
                format!("Write a pile's letter and then a whole number, such as {example}."),
                format!("Scrivi la lettera di un mucchio e poi un numero intero, come {example}."),
            ));
        };
        let legal = u32::try_from(amount).ok().and_then(|amount| {
            position.rules::<PileRules>().taking(position.state::<PileRules>(), pile, amount)
        });
        legal.ok_or_else(|| why_illegal(position, pile, amount))
    }

    fn name_moves(&self, position: Position, moves: &[Move]) -> Phrase {
        let spelt: Vec<String> = moves.iter().map(|&chosen| spell(position, chosen)).collect();
        let (english, italian) = some_of(&spelt);
        Phrase::new(english, italian)
    }

    /// A typed move never gets here: `read_typed_move` refuses it, with a more exact reason.
    fn refusal(&self, _: Position, _: Move) -> Phrase {
        Phrase::new("The rules do not allow that move.", "Le regole non permettono questa mossa.")
    }

    fn report(&self, side: Side, before: Position, chosen: Move) -> Phrase {
        let PileMove { pile, amount: taken } = PileMove::of(before, chosen);
        let from = Phrase::new(
            format!("from pile {}", letter(pile)),
            format!("dal mucchio {}", letter(pile)),
        );
        takes(side, taken).then(" ", from).then("", leaving(sizes(before)[pile] - taken))
    }

    fn ending(&self, end: Position, to_move: Side) -> Phrase {
        ending(end.rules::<PileRules>().take(), sizes(end).iter().sum(), to_move)
    }

    fn hint(&self, position: Position, best: BestPlay) -> Phrase {
        let (moves, reason) = if best.value == Value::Loss {
            let reason = Phrase::new(
                "Every move loses against best play, so take little and hope for a mistake.",
                "Contro un avversario perfetto ogni mossa perde: prendi poco e spera in un errore.",
            );
            (vec![small_move(position)], reason)
        } else {
            winning_advice(position, best.moves)
        };
        let opening = Phrase::new("Hint:", "Suggerimento:");
        opening.then(" ", self.name_moves(position, &moves)).then(". ", reason)
    }

    fn blunder(&self, turn: &Turn<AnyGame>, better: &[Move]) -> Phrase {
        let (position, chosen) = (turn.position, spell(turn.position, turn.chosen));
        let mistake = Phrase::new(
            format!(
                "You threw the game away at {position}, with {chosen}. You would have won with"
            ),
            format!(
                "Hai buttato via la partita nella posizione {position}, con {chosen}. Avresti \
                 vinto con"
            ),
        );
        mistake.then(" ", self.name_moves(position, better)).then("", Phrase::new(".", "."))
    }
}

fn spell(position: Position, chosen: Move) -> String {
    let PileMove { pile, amount } = PileMove::of(position, chosen);
    format!("{}{amount}", letter(pile))
}

/// The least that can be taken from the largest pile.
fn small_move(position: Position) -> Move {
    let (rules, sizes) = (position.rules::<PileRules>(), sizes(position));
    let largest = (0..sizes.len()).max_by_key(|&pile| sizes[pile]).unwrap_or(0);
    rules
        .taking(position.state::<PileRules>(), largest, rules.take().least())
        .expect("the game is not over")
}

/// Reads `b3`, `b 3` or `b, 3`. The pile counts from 0.
fn read_pile_and_amount(text: &str) -> Option<(usize, i64)> {
    let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
    let amount = read_number(text[1..].trim_start_matches([' ', '\t', ',', ':'])).ok()?;
    Some((usize::from(letter - b'a'), amount))
}

fn why_illegal(position: Position, pile: usize, amount: i64) -> Phrase {
    let (sizes, take, name) = (sizes(position), position.rules::<PileRules>().take(), letter(pile));
    match sizes.get(pile) {
        None => {
            let last = letter(sizes.len() - 1);
            Phrase::new(
                format!("There is no pile {name}: the last is {last}."),
                format!("Il mucchio {name} non esiste: l'ultimo è {last}."),
            )
        }
        Some(0) => {
            Phrase::new(format!("Pile {name} is empty."), format!("Il mucchio {name} è vuoto."))
        }
        Some(&size) if size < take.least() => Phrase::new(
            format!("Pile {name} is too small: a move takes at least {}.", take.least()),
            format!("Il mucchio {name} è troppo piccolo: servono almeno {} biglie.", take.least()),
        ),
        Some(&size) => wrong_amount(take.from_heap(size), amount),
    }
}

/// Which of the winning moves to advise, and the plainest reason for them.
fn winning_advice(position: Position, best: Vec<Move>) -> (Vec<Move>, Phrase) {
    let after = |chosen: Move| position.after(chosen);
    if let Some(&last_move) = best.iter().find(|&&chosen| after(chosen).ended().is_some()) {
        let left = sizes(after(last_move)).iter().sum();
        return (vec![last_move], why_it_wins_at_once(position.rules::<PileRules>().last(), left));
    }
    let nim_sum = |chosen: Move| sizes(after(chosen)).iter().fold(0, |sum, size| sum ^ size);
    if position.rules::<PileRules>().take() == Take::ANY
        && best.iter().all(|&chosen| nim_sum(chosen) == 0)
    {
        let reason = Phrase::new(
            "That makes the nim-sum 0: with the piles written in binary, each column has an even \
             number of ones. From there you can force a win.",
            "Così la somma nim è 0: scrivendo i mucchi in binario, ogni colonna ha un numero pari \
             di 1. Da lì puoi vincere, qualunque cosa faccia il computer.",
        );
        return (best, reason);
    }
    (best, why_it_wins_later())
}
