//! What the user can say about how tables are read and played.

use std::fmt;

use super::columns::NumberKind;
use crate::kits::{MarkRole, Symbol};
use crate::text::{join, list, quoted};

/// Which of a Q-table's equal best moves is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ties {
    Uniform,
    First,
    Last,
}

const TIES: [(&str, Ties); 3] =
    [("uniform", Ties::Uniform), ("first", Ties::First), ("last", Ties::Last)];
const NUMBERS: [(&str, NumberKind); 2] =
    [("values", NumberKind::Value), ("weights", NumberKind::Weight)];
const CELLS: [(&str, i64); 2] = [("0", 0), ("1", 1)];

/// Each is `None` unless it was given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TableOptions {
    pub(super) ties: Option<Ties>,
    /// The value of a legal move that has no row. It is finite, or minus infinity.
    pub(super) unseen: Option<f64>,
    pub(super) role: Option<MarkRole>,
    /// The number of the first move.
    pub(super) cells: Option<i64>,
    pub(super) numbers: Option<NumberKind>,
}

impl TableOptions {
    /// The flags, without their dashes.
    pub const NAMES: [&str; 6] = ["ties", "unseen", "mover", "first-mark", "cells", "numbers"];

    /// Sets one of [`NAMES`](Self::NAMES). `mover` and `first-mark` replace each other.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "ties" => self.ties = Some(one_of(&TIES, value)?),
            "unseen" => self.unseen = Some(read_value(value)?),
            "mover" => self.role = Some(MarkRole::Mover(read_mark(value)?)),
            "first-mark" => self.role = Some(MarkRole::First(read_mark(value)?)),
            "cells" => self.cells = Some(one_of(&CELLS, value)?),
            "numbers" => self.numbers = Some(one_of(&NUMBERS, value)?),
            _ => {
                let known = list(Self::NAMES.map(|name| format!("--{name}")), "and");
                return Err(format!("a table has no such option; it has {known}"));
            }
        }
        Ok(())
    }

    /// These options, changed by words such as `--cells 0 --ties=first`.
    pub fn with_words(mut self, words: &[impl AsRef<str>]) -> Result<Self, String> {
        let mut words = words.iter().map(AsRef::as_ref);
        while let Some(word) = words.next() {
            let (flag, value) = match word.split_once('=') {
                Some(halves) => halves,
                None => (word, words.next().unwrap_or("")),
            };
            let name = flag.strip_prefix("--").unwrap_or("");
            self.set(name, value).map_err(|why| format!("{}: {why}", quoted(flag)))?;
        }
        Ok(self)
    }
}

/// The words that [`with_words`](TableOptions::with_words) reads. Nothing if no option is set.
impl fmt::Display for TableOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [
            self.role.map(|role| match role {
                MarkRole::First(mark) => format!("--first-mark {mark}"),
                MarkRole::Mover(mark) => format!("--mover {mark}"),
            }),
            self.cells.map(|first| format!("--cells {first}")),
            spelling(&NUMBERS, self.numbers).map(|kind| format!("--numbers {kind}")),
            spelling(&TIES, self.ties).map(|ties| format!("--ties {ties}")),
            self.unseen.map(|value| format!("--unseen {value}")),
        ];
        f.write_str(&join(words.into_iter().flatten(), " "))
    }
}

fn one_of<T: Copy>(choices: &[(&str, T)], text: &str) -> Result<T, String> {
    match choices.iter().find(|(spelling, _)| spelling.eq_ignore_ascii_case(text)) {
        Some(&(_, value)) => Ok(value),
        None => {
            let known = list(choices.iter().map(|(spelling, _)| spelling), "or");
            Err(format!("write {known}, and not {}", quoted(text)))
        }
    }
}

fn spelling<T: Copy + PartialEq>(
    choices: &[(&'static str, T)],
    value: Option<T>,
) -> Option<&'static str> {
    choices.iter().find(|&&(_, choice)| Some(choice) == value).map(|&(spelling, _)| spelling)
}

fn read_value(text: &str) -> Result<f64, String> {
    match text.trim().parse::<f64>() {
        Ok(value) if value < f64::INFINITY => Ok(value),
        _ => Err(format!("write a number such as 0, 0.5 or -inf, and not {}", quoted(text))),
    }
}

fn read_mark(text: &str) -> Result<Symbol, String> {
    match Symbol::read(text) {
        Some(Symbol::Blank) | None => {
            Err(format!("write a mark such as X, O, 1 or -1, and not {}", quoted(text)))
        }
        Some(mark) => Ok(mark),
    }
}
