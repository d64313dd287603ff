//! What is said in any game, in English and Italian.

use crate::game::Value;
use crate::kits::Side;
use crate::text::Phrase;

pub(super) fn how_to_answer() -> Phrase {
    Phrase::new("Type ? for a hint, or q to quit.", "Scrivi ? per un suggerimento, o q per uscire.")
}

pub(super) fn seed(seed: u64) -> Phrase {
    Phrase::same(format!("Seed {seed}."))
}

pub(super) fn game_number(number: u64) -> Phrase {
    Phrase::new(format!("Game {number}."), format!("Partita {number}."))
}

pub(super) fn starts(side: Side) -> Phrase {
    match side {
        Side::Person => Phrase::new("You start.", "Cominci tu."),
        Side::Computer => Phrase::new("The computer starts.", "Comincia il computer."),
    }
}

pub(super) fn computer_plays(label: &str, manner_in_italian: Option<&str>) -> Phrase {
    let italian = match manner_in_italian {
        Some(manner) => format!("Il computer gioca {manner}."),
        None => format!("Il computer gioca con la strategia {label}."),
    };
    Phrase::new(format!("The computer plays {label}."), italian)
}

pub(super) fn no_answer() -> Phrase {
    Phrase::new("You typed nothing: a number is needed.", "Non hai scritto nulla: serve un numero.")
}

pub(super) fn unreadable() -> Phrase {
    Phrase::new(
        "That is not readable text: a number is needed.",
        "Non riesco a leggere la risposta: serve un numero.",
    )
}

pub(super) fn not_a_number() -> Phrase {
    Phrase::new("That is not a number: write it in digits.", "Non è un numero: scrivilo in cifre.")
}

pub(super) fn not_whole() -> Phrase {
    Phrase::new(
        "A whole number is needed, in digits alone.",
        "Serve un numero intero, fatto di sole cifre.",
    )
}

/// The person's result.
pub(super) fn result(value: Value) -> Phrase {
    match value {
        Value::Win => Phrase::new("You win!", "Hai vinto!"),
        Value::Draw => Phrase::new("It is a draw.", "È un pareggio."),
        Value::Loss => Phrase::new("The computer wins.", "Hai perso."),
    }
}

pub(super) fn lost_from_start() -> Phrase {
    Phrase::new(
        "The game was lost from the start: no move of yours could have forced a win.",
        "La partita era persa in partenza: nessuna mossa ti avrebbe garantito la vittoria.",
    )
}

/// `draws` is `None` in a game that has none.
pub(super) fn score(person: u64, computer: u64, draws: Option<u64>) -> Phrase {
    let mut english = format!("Score: you {person}, computer {computer}");
    let mut italian = format!("Punteggio: tu {person}, computer {computer}");
    if let Some(draws) = draws {
        english += &format!(", draws {draws}");
        italian += &format!(", pareggi {draws}");
    }
    Phrase::new(english + ".", italian + ".")
}

pub(super) fn play_again() -> Phrase {
    Phrase::new("Play again?", "Vuoi giocare ancora?")
}

pub(super) fn yes_or_no_keys() -> Phrase {
    Phrase::new("(y/n)", "(s/n)")
}

pub(super) fn answer_yes_or_no() -> Phrase {
    Phrase::new("Please answer yes or no.", "Rispondi sì o no.")
}

pub(super) fn goodbye() -> Phrase {
    Phrase::new("Thanks for playing!", "Grazie per aver giocato!")
}

pub(super) fn your_turn() -> Phrase {
    Phrase::new("Your turn.", "Tocca a te.")
}

pub(super) fn thinking() -> Phrase {
    Phrase::new("The computer is thinking…", "Il computer sta pensando…")
}

pub(super) fn keys() -> Phrase {
    Phrase::new(
        "Click, 1-9, or arrows and Enter.  ? hint  q quit",
        "Clic, 1-9, o frecce e Invio.  ? suggerimento  q esci",
    )
}

pub(super) fn yes_button() -> Phrase {
    Phrase::new(" Yes (y) ", " Sì (s) ")
}

pub(super) fn no_button() -> Phrase {
    Phrase::same(" No (n) ".to_owned())
}

pub(super) fn window_too_small() -> Phrase {
    Phrase::new(
        "The window is too small. Enlarge it, or press q.",
        "La finestra è troppo piccola. Ingrandiscila, o premi q.",
    )
}

/// Reads an answer in lower case, in either language.
pub(super) fn yes_or_no(answer: &str) -> Option<bool> {
    match answer {
        "y" | "yes" | "s" | "si" | "sì" | "sí" | "si'" | "si\u{300}" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
