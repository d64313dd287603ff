//! What a question before the first move offers, going by its text.
//!
//! The text only suggests answers. Whether one is an answer shows in what the program then does.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::transcript::{last_line, prompt};

pub(super) const PLAYER_NAME: &str = "Ada";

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

const OR: [&str; 6] = ["or", "OR", "o", "oppure", "ou", "oder"];
const RANGE_SIGNS: [&str; 12] = ["-", "–", "..", "~", "to", "and", "a", "e", "y", "et", "à", "bis"];
const WHO_STARTS: [&str; 4] = ["first", "start", "begin", "open"];
const YOU: [&str; 2] = ["you", "i"];

/// A question with more answers than this is for a number or a move.
const MOST_OFFERS: usize = 5;
/// In lines, with its question.
const LONGEST_MENU: usize = 12;

/// Whether the text ends in a line such as `Press Enter to continue`.
pub(super) fn is_pause(text: &str) -> bool {
    let line = last_line(text);
    mentions(line, &PRESS)
        && mentions(line, &ENTER)
        && !mentions(line, &CHOICE)
        && !line.contains(|symbol: char| symbol.is_ascii_digit())
}

pub(super) fn asks_for_name(text: &str) -> bool {
    let line = last_line(text);
    mentions(line, &NAME) && !mentions(line, &CHOICE)
}

/// One thing that can be typed at a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Offer {
    pub answer: String,
    /// The words that offer it.
    pub label: String,
}

/// The few answers among which the end of this text has us choose. There are none if it asks for a
/// number of our own, or for any text.
pub(super) fn offers(text: &str) -> Vec<Offer> {
    let mut lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
    lines.drain(..lines.len().saturating_sub(LONGEST_MENU));
    let Some(&last) = lines.last() else { return Vec::new() };
    let (in_last, menu) = (offers_in_line(last), menu_in(&lines));
    let is_in_menu = |offer: &Offer| menu.iter().any(|item| item.answer == offer.answer);
    if !in_last.iter().all(is_in_menu) {
        return in_last;
    }
    if !menu.is_empty() || range_in(last).is_some() {
        return menu;
    }
    // The question may stand over a bare prompt.
    let is_bare = last.split_whitespace().count() <= 3;
    let question = lines.iter().rev().nth(1).filter(|_| is_bare).unwrap_or(&last);
    let in_question = offers_in_line(question);
    if in_question.is_empty()
        && last.ends_with('?')
        && mentions(last, &WHO_STARTS)
        && mentions(last, &YOU)
    {
        return ["y", "n"].map(|answer| offer_in(last, answer)).to_vec();
    }
    in_question
}

fn offer_in(line: &str, answer: &str) -> Offer {
    let is_own_clause = |clause: &&str| {
        numbers_in(clause) == numbers_in(answer)
            && clause.contains(answer)
            && prompt(clause).len() > 3
    };
    let label = match line.split([',', ';', '(', '?', '/']).find(is_own_clause) {
        _ if answer.chars().count() > 3 => answer.to_owned(),
        Some(clause) if !numbers_in(answer).is_empty() => {
            clause.trim_matches([' ', ')', ':']).to_owned()
        }
        _ => line.split(['(', '[', '?', ':']).next().unwrap_or(line).trim().to_owned(),
    };
    Offer { answer: answer.to_owned(), label }
}

/// As in `1 for easy, 2 for hard`, `(1-3)`, `(E)asy`, `y/n` or `X or O`.
fn offers_in_line(line: &str) -> Vec<Offer> {
    let mut answers: Vec<String> = match (range_in(line), numbers_in(line)) {
        (Some(range), _) => range.take(MOST_OFFERS + 1).map(|number| number.to_string()).collect(),
        (None, numbers) if numbers.len() > 1 && numbers.iter().all(|&number| number < 10) => {
            numbers.iter().map(u32::to_string).collect()
        }
        _ => Some(enclosed_letters(line))
            .filter(|all| all.len() > 1)
            .unwrap_or_else(|| alternatives(line)),
    };
    let mut seen = BTreeSet::new();
    answers.retain(|answer| seen.insert(answer.to_lowercase()));
    if !(2..=MOST_OFFERS).contains(&answers.len()) {
        return Vec::new();
    }
    answers.iter().map(|answer| offer_in(line, answer)).collect()
}

/// The last lines that each offer one digit or letter, counting up.
fn menu_in(lines: &[&str]) -> Vec<Offer> {
    let mut menu: Vec<Offer> = Vec::new();
    for line in lines.iter().rev() {
        let label = line.trim_matches(|symbol: char| !symbol.is_alphanumeric());
        let mut symbols = label.chars();
        let answer = match (symbols.next(), symbols.next(), &numbers_in(line)[..]) {
            _ if prompt(label).len() < 2 && label.len() < 3 || range_in(line).is_some() => None,
            (Some(key), Some(')' | '.' | ']' | ':'), _) => Some(key.to_string()),
            (Some(key), Some(' ' | '-'), _) if key.is_ascii_digit() => Some(key.to_string()),
            (_, _, [number @ 0..=9]) => Some(number.to_string()),
            _ => None,
        };
        match answer {
            Some(answer)
                if menu.iter().all(|item| item.answer != answer) && !prompt(label).is_empty() =>
            {
                menu.insert(0, Offer { answer, label: label.to_owned() });
            }
            _ if menu.len() > 1 => break,
            _ => menu.clear(),
        }
    }
    if (2..=MOST_OFFERS).contains(&menu.len()) { menu } else { Vec::new() }
}

fn numbers_in(text: &str) -> Vec<u32> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect()
}

/// As in `10-30`, `1 to 3` or `between 10 and 100`.
pub(super) fn range_in(line: &str) -> Option<RangeInclusive<u32>> {
    let [low, high] = numbers_in(line)[..] else { return None };
    let (_, rest) = line.split_once(&low.to_string())?;
    let (between, _) = rest.split_once(&high.to_string())?;
    (low < high && RANGE_SIGNS.contains(&between.trim())).then_some(low..=high)
}

/// As in `(E)asy` or `'h' for human`.
fn enclosed_letters(line: &str) -> Vec<String> {
    let symbols = Vec::from_iter(line.chars());
    let is_enclosed = |three: &&[char]| {
        "(['\"".contains(three[0]) && three[1].is_alphabetic() && ")]'\"".contains(three[2])
    };
    symbols.windows(3).filter(is_enclosed).map(|three| three[1].to_string()).collect()
}

/// The words of the last list such as `y/n`, `X or O` or `(easy, medium, hard)`.
fn alternatives(line: &str) -> Vec<String> {
    let spaced = line.replace(['/', '|'], " or ").replace(',', " , ").replace(['\'', '"'], "");
    for part in spaced.rsplit(['(', ')', '[', ']', '?', ':', '.']) {
        let words = Vec::from_iter(part.split_whitespace());
        let is_link = |index: usize| words[index] == "," || OR.contains(&words[index]);
        // A list runs back from its last link, a word and a link in turn.
        let Some(last_link) = (1..words.len().saturating_sub(1)).rfind(|&index| is_link(index))
        else {
            continue;
        };
        let (mut list, mut link, mut has_or) = (vec![words[last_link + 1]], last_link, false);
        while link > 0
            && is_link(link)
            && !(has_or && words[link] == "," && link > 1 && !is_link(link - 2))
        {
            has_or |= words[link] != ",";
            let skipped = usize::from(words[link - 1] == "," && link > 1);
            list.insert(0, words[link - 1 - skipped]);
            link = link.saturating_sub(2 + skipped);
        }
        if has_or || list.len() > 2 && 2 * list.len() == words.len() + 1 {
            return list.into_iter().map(str::to_owned).collect();
        }
    }
    Vec::new()
}

/// Whether the text has one of these words, in any case.
pub(super) fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    text.split(|symbol: char| !symbol.is_alphanumeric()).any(|word| words.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::join;

    #[test]
    fn only_a_question_without_a_choice_is_answered_unasked() {
        assert!(asks_for_name("Hello\nWhat is your name? "));
        assert!(is_pause("Premi INVIO per iniziare\n"));
        for question in ["Type a cell and press Enter", "Press Enter for easy or h", "Level (1-3)?"]
        {
            assert!(!is_pause(question) && !asks_for_name(question), "{question}");
        }
    }

    #[test]
    fn a_question_offers_what_a_person_would_see_in_it() {
        for (question, answers) in [
            ("Pick your letter, X or O: ", "X O"),
            ("Level, 1 or 2? ", "1 2"),
            ("Go first? [Y/n] ", "Y n"),
            ("Do you want to go first?", "y n"),
            ("Difficulty (easy, medium, hard): ", "easy medium hard"),
            ("Difficulty: easy, medium, or hard?", "easy medium hard"),
            ("(E)asy or (H)ard?\n> ", "E H"),
            ("Welcome\n1) Easy\n2) Hard\n3) 2 players\nYour choice (1-3): ", "1 2 3"),
            ("Press 1 to begin\nPress 2 to let me begin\n", "1 2"),
            ("1|2|3\n4|5|6\n7|8|9\nCell (1-9): ", ""),
            ("How many sticks (10 to 30)? ", ""),
            ("Hello, friend. How big is the heap? ", ""),
        ] {
            assert_eq!(
                join(offers(question).iter().map(|offer| &offer.answer), " "),
                answers,
                "{question}"
            );
        }
    }
}
