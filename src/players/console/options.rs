//! What the user can tell us about a console.

use std::time::Duration;

use crate::core::game::Game;
use crate::kits::{ConsoleGame, Kit};
use crate::text::{join, quoted};

/// In seconds.
pub(crate) const USUAL_BUDGET: &str = "60";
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
}

impl Default for ConsoleOptions {
    fn default() -> Self {
        let budget = parse_budget(USUAL_BUDGET).expect("the default is valid");
        Self { answers: None, keys: None, budget, move_timeout: Duration::from_secs(5) }
    }
}

impl ConsoleOptions {
    /// These options, with those that the words give in their place: `--answers 1,heap --budget=9`.
    pub fn with_words(mut self, words: &[String]) -> Result<Self, String> {
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            let (flag, value) = match word.split_once('=') {
                Some((flag, value)) => (flag, Some(value)),
                None => (word, words.next()),
            };
            let value = value.ok_or_else(|| format!("{} needs a value", quoted(flag)));
            let named = |why: String| format!("{flag}: {why}");
            match flag {
                "--answers" => self.answers = Some(parse_answers(value?).map_err(named)?),
                "--keys" => self.keys = Some(parse_keys(value?).map_err(named)?),
                "--budget" => self.budget = parse_budget(value?).map_err(named)?,
                _ => {
                    return Err(format!(
                        "{} is no option of a console; it has --answers, --keys and --budget",
                        quoted(flag)
                    ));
                }
            }
        }
        Ok(self)
    }

    /// The game to play. It fails if the kit's rules have no consoles, or an option does not fit.
    pub fn game_in<G: Game>(&self, kit: &dyn Kit<G>) -> Result<ConsoleGame, String> {
        match kit.console_game()? {
            ConsoleGame::Heap(_) if self.keys.is_some() => {
                Err("--keys is for Tris; leave it out for Nim".to_owned())
            }
            ConsoleGame::Board if self.asks_for_heap() => {
                Err("the answer heap is for Nim; leave it out for Tris".to_owned())
            }
            game => Ok(game),
        }
    }

    /// Whether the program lets us choose the heap.
    pub fn asks_for_heap(&self) -> bool {
        self.answers.iter().flatten().any(|answer| answer == HEAP_ANSWER)
    }
}

/// Splits at commas. `\,` is a comma within an answer.
pub(crate) fn parse_answers(text: &str) -> Result<Vec<String>, String> {
    if text.contains(char::is_control) || text.len() > LONGEST_LINE {
        return Err(format!("write one line of text, of at most {LONGEST_LINE} bytes"));
    }
    let with_commas_hidden = text.replace("\\,", "\0");
    Ok(with_commas_hidden.split(',').map(|answer| answer.trim().replace('\0', ",")).collect())
}

pub(crate) fn parse_keys(text: &str) -> Result<Vec<String>, String> {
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

pub(crate) fn parse_budget(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.1..=LONGEST_BUDGET) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("write a number of seconds from 0.1 to {LONGEST_BUDGET}")),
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
        let options = ConsoleOptions::default().with_words(&words).unwrap();
        assert_eq!(options.answers.unwrap(), answers);
    }
}
