//! What the user can tell us about a console.

use std::time::Duration;

use crate::core::text::quoted;
use crate::kits::nim::{LAST, TAKE};
use crate::text::{Flag, Flags, join};

pub(crate) const ANSWERS: Flag = console_flag(
    "answers",
    "A,B,...",
    "What to type at its opening questions, in order. The word heap stands for a size from \
     --heaps, and an empty answer presses Enter",
);
pub(crate) const KEYS: Flag = console_flag(
    "keys",
    "K1,...,K9",
    "Tris: what to type for each cell in reading order, where trial cannot find it",
);
pub(crate) const BUDGET: Flag =
    console_flag("budget", "SECONDS", "The most time for one program").default("60");

pub(crate) const CONSOLE_FLAGS: &[Flag] = &[ANSWERS, KEYS, BUDGET];

const fn console_flag(name: &'static str, value: &'static str, help: &'static str) -> Flag {
    Flag::new(name, value, help).under("Consoles").rare()
}

/// In seconds.
const LONGEST_BUDGET: f64 = 86_400.0;

/// The answer that stands for a size of our choosing.
pub(super) const HEAP_ANSWER: &str = "heap";

/// A terminal takes no more in one line.
const LONGEST_LINE: usize = 1_000;

#[derive(Clone, Debug)]
pub(crate) struct ConsoleOptions {
    /// What to type at the opening questions.
    pub answers: Option<Vec<String>>,
    /// What to type for each cell of a board, in reading order.
    pub keys: Option<Vec<String>>,
    /// The most time for all the games.
    pub budget: Duration,
    /// How long it may compute, or sleep in silence, before it asks again.
    pub move_timeout: Duration,
    /// Whether the user gave `--take`. If not, the program may well play by another rule.
    pub(super) is_take_stated: bool,
    /// The same for `--last`.
    pub(super) is_last_stated: bool,
}

impl ConsoleOptions {
    pub fn read(flags: &Flags, move_timeout: Duration) -> Result<Self, String> {
        Ok(Self {
            answers: flags.read(ANSWERS, parse_answers)?,
            keys: flags.read(KEYS, parse_keys)?,
            budget: flags.value(BUDGET, parse_budget)?,
            move_timeout,
            is_take_stated: flags.has(TAKE),
            is_last_stated: flags.has(LAST),
        })
    }

    /// Whether the program lets us choose the heap.
    pub fn asks_for_heap(&self) -> bool {
        self.answers.iter().flatten().any(|answer| answer == HEAP_ANSWER)
    }
}

/// Splits at commas. `\,` is a comma within an answer.
pub(super) fn parse_answers(text: &str) -> Result<Vec<String>, String> {
    if text.contains(char::is_control) || text.len() > LONGEST_LINE {
        return Err(format!("write one line of text, of at most {LONGEST_LINE} bytes"));
    }
    let with_commas_hidden = text.replace("\\,", "\0");
    Ok(with_commas_hidden.split(',').map(|answer| answer.trim().replace('\0', ",")).collect())
}

pub(super) fn parse_keys(text: &str) -> Result<Vec<String>, String> {
    let keys = parse_answers(text)?;
    if keys.len() != 9 {
        return Err(format!(
            "write what to type for each of the 9 cells, in reading order; this has {}",
            keys.len()
        ));
    }
    for (index, key) in keys.iter().enumerate() {
        if key.is_empty() || keys[..index].contains(key) {
            return Err(format!("cell {} needs a key of its own", index + 1));
        }
    }
    Ok(keys)
}

pub(super) fn parse_budget(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.1..=LONGEST_BUDGET) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!(
            "write a number of seconds from 0.1 to {LONGEST_BUDGET}, and not {}",
            quoted(text)
        )),
    }
}

/// A flag with a list, as it would be typed in a shell.
pub(super) fn spell_flag(flag: &str, values: &[String]) -> String {
    let list = join(values.iter().map(|value| value.replace(',', "\\,")), ",");
    format!("{flag} {}", shell_words::quote(&list))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_may_be_empty_or_hold_a_comma() {
        assert_eq!(parse_answers(r"Ada,,1\,2,").unwrap(), ["Ada", "", "1,2", ""]);
    }

    #[test]
    fn a_spelled_flag_reads_back_the_same() {
        let answers = ["a b".to_owned(), "1,2".to_owned(), String::new()];
        let words = shell_words::split(&spell_flag("--answers", &answers)).unwrap();
        let (flags, _) = Flags::from_words(&words, CONSOLE_FLAGS).unwrap();
        let options = ConsoleOptions::read(&flags, Duration::ZERO).unwrap();
        assert_eq!(options.answers.unwrap(), answers);
    }
}
