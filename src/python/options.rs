//! The arguments of a study. They come as text, and are read as the command reads its flags.

use pyo3::prelude::*;

use super::failure::Failure;
use super::link::LinkMonitor;
use crate::core::agent::Sampling;
use crate::kits::{GameOptions, Job, NoJob, with_kit};
use crate::players::{ConsoleOptions, IllegalMoves, Loading, TableOptions};
use crate::study::options::{
    USUAL_SAMPLES, USUAL_TIMEOUT, parse_samples, parse_seed, parse_threads, parse_timeout,
};
use crate::text::count::parse_games;
use crate::text::{list, quoted};

type Texts = std::collections::HashMap<String, String>;

/// A game's name, and the rules that were given.
#[derive(FromPyObject)]
pub(super) struct GameArgument(String, Texts);

impl GameArgument {
    pub fn run<J: Job>(&self, by_heap: bool, job: J) -> Result<J::Output, Failure> {
        let Self(name, rules) = self;
        let rule = |name: &str| rules.get(name).cloned();
        let options = GameOptions {
            heaps: rule("heaps"),
            by_heap,
            take: rule("take"),
            last: rule("last"),
            piles: rule("piles"),
            board: rule("board"),
            line: rule("line"),
            from: rule("start"),
        };
        Ok(with_kit(name, &options, &LinkMonitor, job)?)
    }

    pub fn check(&self) -> Result<(), Failure> {
        self.run(false, NoJob)
    }
}

/// A strategy, as the user named it.
#[derive(Clone, FromPyObject, PartialEq, Eq)]
pub(super) enum Entry {
    /// Any name that the command takes.
    Name(String),
    /// Its place in the host's list, its label, and whether it is deterministic.
    Callable(usize, String, bool),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(super) struct Options {
    /// With two seats, a seat that was not named is `None`.
    pub strategies: Vec<Option<Entry>>,
    /// The names of the switches that are on.
    switches: Vec<String>,
    /// The other options that were given.
    values: Texts,
}

impl Options {
    pub fn is_on(&self, switch: &str) -> bool {
        self.switches.iter().any(|name| name == switch)
    }

    /// Fails if both switches are on.
    pub fn refuse_both(&self, one: &str, other: &str) -> Result<(), Failure> {
        if self.is_on(one) && self.is_on(other) {
            return Err(Failure::Input(format!("give only one of {one} and {other}")));
        }
        Ok(())
    }

    pub fn count(&self, name: &str) -> Result<Option<u64>, Failure> {
        self.values.get(name).map(|text| named(name, parse_games(text))).transpose()
    }

    /// The value that goes with the option's text.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Failure> {
        let Some(text) = self.values.get(name) else { return Ok(None) };
        for &(spelling, value) in choices {
            if spelling.eq_ignore_ascii_case(text) {
                return Ok(Some(value));
            }
        }
        let known = list(choices.iter().map(|(spelling, _)| quoted(spelling)), "or");
        Err(Failure::Input(format!("{name}: write {known}, and not {}", quoted(text))))
    }

    /// Call it once, since `random` gives another seed each time.
    pub fn seed(&self) -> Result<u64, Failure> {
        named("seed", parse_seed(self.text_or("seed", "1")))
    }

    pub fn threads(&self) -> Result<Option<usize>, Failure> {
        let Some(text) = self.values.get("threads") else { return Ok(None) };
        Ok(Some(named("threads", parse_threads(text))? as usize))
    }

    pub fn sampling(&self, seed: u64) -> Result<Sampling, Failure> {
        let samples = named("samples", parse_samples(self.text_or("samples", USUAL_SAMPLES)))?;
        Ok(Sampling { samples: samples as u32, seed })
    }

    pub fn loading(&self, illegal_moves: IllegalMoves) -> Result<Loading, Failure> {
        let timeout = parse_timeout(self.text_or("move_timeout", USUAL_TIMEOUT));
        let missing = self.choice("missing", &[("error", false), ("random", true)])?;
        Ok(Loading {
            random_if_missing: missing.unwrap_or(false),
            table: self.table_options()?,
            illegal_moves,
            move_timeout: named("move_timeout", timeout)?,
            monitor: &LinkMonitor,
        })
    }

    fn table_options(&self) -> Result<TableOptions, Failure> {
        if self.values.contains_key("mover") && self.values.contains_key("first_mark") {
            return Err(Failure::Input("give only one of mover and first_mark".to_owned()));
        }
        let mut options = TableOptions::default();
        for name in TableOptions::NAMES {
            let keyword = name.replace('-', "_");
            if let Some(value) = self.values.get(&keyword) {
                named(&keyword, options.set(name, value))?;
            }
        }
        Ok(options)
    }

    pub fn console(&self) -> Result<ConsoleOptions, Failure> {
        let mut words = Vec::new();
        for name in ["answers", "keys", "budget"] {
            words.extend(self.values.get(name).map(|text| format!("--{name}={text}")));
        }
        let move_timeout = self.loading(IllegalMoves::Keep)?.move_timeout;
        Ok(ConsoleOptions { move_timeout, ..ConsoleOptions::default() }.with_words(&words)?)
    }

    fn text_or<'a>(&'a self, name: &str, usual: &'a str) -> &'a str {
        self.values.get(name).map_or(usual, String::as_str)
    }
}

fn named<T>(name: &str, parsed: Result<T, String>) -> Result<T, Failure> {
    parsed.map_err(|why| Failure::Input(format!("{name}: {why}")))
}
