//! The questions that we answer unasked, because they offer no choice.
//!
//! A menu is never guessed at: that would silently choose a level of play.

use super::transcript::last_line;

const PLAYER_NAME: &str = "Ada";

/// In English, Italian, Spanish, French, German and Portuguese, as are the lists below.
const NAME: [&str; 7] = ["name", "nickname", "username", "nome", "chiami", "nombre", "nom"];
const PRESS: [&str; 12] = [
    "press",
    "hit",
    "premi",
    "premere",
    "pulsa",
    "presiona",
    "presione",
    "appuie",
    "appuyez",
    "drücke",
    "drücken",
    "pressione",
];
const ENTER: [&str; 10] =
    ["enter", "return", "key", "invio", "tasto", "intro", "tecla", "entrée", "entree", "touche"];
/// A line with one of these asks for more than a key.
const CHOICE: [&str; 12] = [
    "or", "o", "ou", "oder", "and", "then", "move", "number", "position", "default", "choose",
    "type",
];

/// Whether the text ends in a line such as `Press Enter to continue`.
pub(super) fn is_pause(text: &str) -> bool {
    let line = last_line(text);
    mentions(line, &PRESS)
        && mentions(line, &ENTER)
        && !mentions(line, &CHOICE)
        && !line.contains(|symbol: char| symbol.is_ascii_digit())
}

/// What anybody would type at the end of this text, if that is clear.
pub(super) fn obvious_answer(text: &str) -> Option<&'static str> {
    if is_pause(text) {
        return Some("");
    }
    let line = last_line(text);
    (mentions(line, &NAME) && !mentions(line, &CHOICE)).then_some(PLAYER_NAME)
}

/// Whether the text has one of these words, in any case.
pub(super) fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    text.split(|symbol: char| !symbol.is_alphanumeric()).any(|word| words.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_question_without_a_choice_is_answered() {
        assert_eq!(obvious_answer("Hello\nWhat is your name? "), Some("Ada"));
        assert_eq!(obvious_answer("Premi INVIO per iniziare\n"), Some(""));
        for question in ["Type a cell and press Enter", "Press Enter for easy or h", "Level (1-3)?"]
        {
            assert_eq!(obvious_answer(question), None, "{question}");
        }
    }
}
