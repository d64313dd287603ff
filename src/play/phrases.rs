//! What is said in any game, in English and Italian.

use crate::core::game::Value;
use crate::kits::Side;
use crate::text::Phrase;

pub(super) fn how_to_answer() -> Phrase {
    Phrase::new(
        "Type ? for a hint, u to undo, or q to quit.",
        "Scrivi ? per un suggerimento, u per annullare, o q per uscire.",
    )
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

pub(super) fn unreadable() -> Phrase {
    Phrase::new(
        "That is not readable text: a number is needed.",
        "Non riesco a leggere la risposta: serve un numero.",
    )
}

pub(super) fn undone(with_reply: bool) -> Phrase {
    if with_reply {
        Phrase::new(
            "Your last move and the computer's reply are taken back.",
            "Hai annullato la tua ultima mossa e la risposta del computer.",
        )
    } else {
        Phrase::new("Your last move is taken back.", "Hai annullato la tua ultima mossa.")
    }
}

pub(super) fn nothing_to_undo() -> Phrase {
    Phrase::new(
        "There is nothing to undo: you have not moved in this game.",
        "Non c'è nulla da annullare: in questa partita non hai ancora mosso.",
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

/// `Hint: cell 3 or 5.`
fn hint(moves: &Phrase) -> Phrase {
    Phrase::new("Hint:", "Suggerimento:").then(" ", moves.clone()).then("", full_stop())
}

fn full_stop() -> Phrase {
    Phrase::same(".".to_owned())
}

pub(super) fn hint_of_a_win(moves: &Phrase) -> Phrase {
    hint(moves).then(" ", Phrase::new("It wins at once.", "Così vinci subito."))
}

pub(super) fn hint_of_a_block(moves: &Phrase) -> Phrase {
    let reason = Phrase::new(
        "After any other move the computer can win at once. Beyond that, the position is too \
         large to solve.",
        "Con ogni altra mossa il computer può vincere subito. Per il resto, la posizione è troppo \
         grande da risolvere.",
    );
    hint(moves).then(" ", reason)
}

pub(super) fn hint_of_no_defence() -> Phrase {
    Phrase::new(
        "Hint: whatever you do, the computer can win at once. Hope for a mistake.",
        "Suggerimento: qualunque cosa tu faccia, il computer può vincere subito. Spera in un \
         errore.",
    )
}

pub(super) fn hint_of_nothing() -> Phrase {
    Phrase::new(
        "No hint yet: the position is too large to solve, and no move wins or loses at once.",
        "Per ora nessun suggerimento: la posizione è troppo grande da risolvere, e nessuna mossa \
         vince o perde subito.",
    )
}

pub(super) fn missed_win(nth: usize, moves: &Phrase) -> Phrase {
    let opening = Phrase::new(
        format!("On your move {nth} you could have won at once:"),
        format!("Alla tua {nth}ª mossa potevi vincere subito:"),
    );
    opening.then(" ", moves.clone()).then("", full_stop())
}

pub(super) fn missed_block(nth: usize, moves: &Phrase) -> Phrase {
    let opening = Phrase::new(
        format!("On your move {nth} you could have stopped that:"),
        format!("Alla tua {nth}ª mossa potevi impedirlo:"),
    );
    let doubt = Phrase::new(
        "The position is too large to tell whether that would have saved the game.",
        "La posizione è troppo grande per dire se così avresti salvato la partita.",
    );
    opening.then(" ", moves.clone()).then(". ", doubt)
}

pub(super) fn lost_by_move(nth: usize) -> Phrase {
    Phrase::new(
        format!(
            "The game was already lost before your move {nth}. The earlier positions are too \
             large to solve, so there is no telling when."
        ),
        format!(
            "Prima della tua {nth}ª mossa la partita era già persa. Le posizioni precedenti sono \
             troppo grandi da risolvere, quindi non si può dire da quando."
        ),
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
    Phrase::new(
        "Please answer yes or no. To undo your last move, type u.",
        "Rispondi sì o no. Per annullare la tua ultima mossa, scrivi u.",
    )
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

/// How to choose among this many cells. Above 9, a number needs Enter.
pub(super) fn keys_to_move(cells: usize) -> Phrase {
    if cells <= 9 {
        Phrase::new(
            format!("Click, 1-{cells}, or arrows and Enter."),
            format!("Clic, 1-{cells}, o frecce e Invio."),
        )
    } else {
        Phrase::new(
            format!("Click, or 1-{cells} or arrows and then Enter."),
            format!("Clic, oppure 1-{cells} o frecce e poi Invio."),
        )
    }
}

pub(super) fn other_keys() -> Phrase {
    Phrase::new("? hint  u undo  q quit", "? suggerimento  u annulla  q esci")
}

pub(super) fn typed_cell(number: u32) -> Phrase {
    Phrase::new(format!("Cell {number}: press Enter."), format!("Casella {number}: premi Invio."))
}

pub(super) fn yes_button() -> Phrase {
    Phrase::new(" Yes (y) ", " Sì (s) ")
}

pub(super) fn undo_button() -> Phrase {
    Phrase::new(" Undo (u) ", " Indietro (u) ")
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
