//! How a submission is read, as the `read_as` field spells it: `console --answers 1,heap`.

use std::fmt;
use std::time::Duration;

use crate::core::game::Seat;
use crate::study::options::parse_timeout;
use crate::text::{quoted, safe};

/// The options that hold for any way of reading.
const SHARED_OPTIONS: [&str; 3] = ["--seat", "--missing", "--move-timeout"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grade) enum Way {
    Script,
    Console,
    Table,
}

/// What is left open is found by trying.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::grade) struct Method {
    pub way: Option<Way>,
    /// A script's function or a console's command, and the options of that way.
    pub words: Vec<String>,
    pub seat: Option<Seat>,
    pub random_if_missing: bool,
    pub move_timeout: Option<Duration>,
}

impl Way {
    fn name(self) -> &'static str {
        match self {
            Self::Script => "script",
            Self::Console => "console",
            Self::Table => "table",
        }
    }
}

impl Method {
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.starts_with('#') {
            return Err(format!(
                "the spreadsheet took read_as for a formula, and left {}; begin the cell with \
                 script, console or table",
                quoted(text)
            ));
        }
        let mut words = shell_words::split(&as_typed(text))
            .map_err(|_| format!("{} has a quote that is never closed", quoted(text)))?;
        let mut method = Self::default();
        if let Some(first) = words.first() {
            let (name, rest) = first.split_once(':').unwrap_or((first, ""));
            let ways = [Way::Script, Way::Console, Way::Table];
            method.way = ways.into_iter().find(|way| way.name().eq_ignore_ascii_case(name));
            if method.way.is_some() && rest.is_empty() {
                words.remove(0);
            } else if method.way.is_some() {
                words[0] = rest.to_owned();
            }
        }

        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            let flag = flag_of(&word);
            if !SHARED_OPTIONS.contains(&flag) {
                method.words.push(word);
                continue;
            }
            let value = match word.split_once('=') {
                Some((_, value)) => value.to_owned(),
                None => words.next().ok_or(format!("{flag} needs a value"))?,
            };
            method.set(flag, &value).map_err(|why| format!("{flag} {}: {why}", quoted(&value)))?;
        }
        Ok(method)
    }

    fn set(&mut self, flag: &str, value: &str) -> Result<(), String> {
        match (flag, value) {
            ("--seat", _) => self.seat = Some(parse_seat(value)?),
            ("--missing", "random" | "error") => self.random_if_missing = value == "random",
            ("--missing", _) => return Err("write random or error".to_owned()),
            _ => self.move_timeout = Some(parse_timeout(value)?),
        }
        Ok(())
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.seat.map_or(Seat::BOTH.to_vec(), |seat| vec![seat])
    }

    /// The words before the first option, and the rest.
    pub fn split_at_options(&self) -> (&[String], &[String]) {
        let first_option = self.words.iter().position(|word| word.starts_with("--"));
        self.words.split_at(first_option.unwrap_or(self.words.len()))
    }

    /// The words without `--budget`, which is no option of the adapter's, and that option.
    pub fn split_off_budget(&self) -> (Vec<String>, Vec<String>) {
        let mut words = self.words.clone();
        let Some(at) = words.iter().position(|word| flag_of(word) == "--budget") else {
            return (words, Vec::new());
        };
        let length = if words[at].contains('=') { 1 } else { 2 };
        let option = words.drain(at..words.len().min(at + length)).collect();
        (words, option)
    }

    pub fn shared_options(&self) -> Vec<String> {
        let mut words = Vec::new();
        if let Some(seat) = self.seat {
            words.extend(["--seat".to_owned(), seat.to_string()]);
        }
        if self.random_if_missing {
            words.extend(["--missing".to_owned(), "random".to_owned()]);
        }
        if let Some(timeout) = self.move_timeout {
            words.extend(["--move-timeout".to_owned(), timeout.as_secs_f64().to_string()]);
        }
        words
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = Vec::from_iter(self.way.map(|way| way.name().to_owned()));
        f.pad(&safe(&shell_words::join([way, self.words.clone(), self.shared_options()].concat())))
    }
}

pub(crate) fn parse_seat(text: &str) -> Result<Seat, String> {
    let seat = Seat::BOTH.into_iter().find(|seat| seat.to_string().eq_ignore_ascii_case(text));
    seat.ok_or("write first or second".to_owned())
}

/// `words`, and then those options of `others` that `words` does not have.
pub(in crate::grade) fn with_other_options(words: &[String], others: &str) -> Vec<String> {
    let mut all = words.to_vec();
    let mut is_new = false;
    for other in shell_words::split(others).unwrap_or_default() {
        if other.starts_with("--") {
            is_new = words.iter().all(|word| flag_of(word) != flag_of(&other));
        }
        if is_new {
            all.push(other);
        }
    }
    all
}

fn flag_of(word: &str) -> &str {
    word.split_once('=').map_or(word, |(flag, _)| flag)
}

/// Undoes a spreadsheet's corrections, which make a dash of `--` and curl the quotes.
fn as_typed(text: &str) -> String {
    let text = format!(" {text}").replace('\u{a0}', " ").replace(" –", " --").replace(" —", " --");
    text.replace(['‘', '’'], "'").replace(['“', '”'], "\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_method_reads_back_as_it_is_written() {
        for text in ["", "table --missing random", "script pick --empty ' ' --seat second"] {
            assert_eq!(Method::parse(text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_spreadsheets_corrections_are_undone() {
        let method = Method::parse("Console: –answers “Ada B,1”\u{a0}—seat=First").unwrap();
        assert_eq!(method.to_string(), "console --answers 'Ada B,1' --seat first");
    }

    #[test]
    fn an_option_of_the_row_wins_over_the_same_one_from_elsewhere() {
        let words = with_other_options(&["--ties=last".to_owned()], "--ties first --cells 0");
        assert_eq!(words, ["--ties=last", "--cells", "0"]);
    }
}
