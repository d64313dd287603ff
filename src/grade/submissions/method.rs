//! How a submission is read, as the `read_as` field spells it: `console --answers 1,heap`.

use std::fmt;

use crate::core::game::Seat;
use crate::players::console::BUDGET;
use crate::players::{MISSING, MOVE_TIMEOUT, PlayerOptions};
use crate::study::SEAT;
use crate::text::{Flag, Flags, quoted, safe};

/// The flags that hold for any way of reading.
const SHARED_FLAGS: &[Flag] = &[SEAT, MISSING, MOVE_TIMEOUT];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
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
    /// Those of [`SHARED_FLAGS`].
    pub shared: Flags,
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
            method.way = ways.into_iter().find(|way| way.to_string().eq_ignore_ascii_case(name));
            if method.way.is_some() && rest.is_empty() {
                words.remove(0);
            } else if method.way.is_some() {
                words[0] = rest.to_owned();
            }
        }

        (method.shared, method.words) = Flags::from_words(&words, SHARED_FLAGS)?;
        PlayerOptions::read(&method.shared)?;
        let seat = method.shared.choice(SEAT, &Seat::BOTH)?;
        Ok(method.in_seat(seat))
    }

    /// The class's flags fill in what the row leaves open.
    pub fn or_from(&self, class: &Flags) -> Self {
        Self { shared: self.shared.clone().or(class).only(SHARED_FLAGS), ..self.clone() }
    }

    /// The only seat that is tested, if not both are.
    pub fn seat(&self) -> Option<Seat> {
        self.shared.choice(SEAT, &Seat::BOTH).expect("the seat has been checked")
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.seat().map_or(Seat::BOTH.to_vec(), |seat| vec![seat])
    }

    /// The same, but in this seat alone, or else in both.
    pub fn in_seat(&self, seat: Option<Seat>) -> Self {
        let mut method = self.clone();
        match seat {
            Some(seat) => method.shared.set(SEAT, seat.to_string()),
            None => method.shared.remove(SEAT),
        }
        method
    }

    /// Those of its words that are these flags, and its other words.
    pub fn split(&self, known: &[Flag]) -> Result<(Flags, Vec<String>), String> {
        Flags::from_words(&self.words, known)
    }

    /// Its words without `--budget`, which is no option of the adapter's.
    pub fn adapter_words(&self) -> Vec<String> {
        self.split(&[BUDGET]).map_or_else(|_| self.words.clone(), |(_, words)| words)
    }

    pub fn shared_options(&self) -> Vec<String> {
        self.shared.only(SHARED_FLAGS).words()
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = Vec::from_iter(self.way.map(|way| way.to_string()));
        f.pad(&safe(&shell_words::join([way, self.words.clone(), self.shared_options()].concat())))
    }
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
}
