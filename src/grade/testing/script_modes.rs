//! The modes of a script: its functions for good and bad play, or the values of a parameter that
//! chooses between those.

use super::build::code_of_notebook;
use super::trial::Trial;
use crate::core::exact::Verdict;
use crate::grade::grades::{Mode, Problem};
use crate::grade::submissions::{FileKind, Method, source_of};
use crate::text::quoted;

/// Parts of the names of functions that are meant to play well, and of those that are not.
const STRONG: [&str; 12] = [
    "smart",
    "clever",
    "hard",
    "expert",
    "esperto",
    "perfe",
    "optimal",
    "ottim",
    "unbeat",
    "intelligent",
    "difficil",
    "furb",
];
const WEAK: [&str; 5] = ["stupid", "dumb", "easy", "facil", "naive"];
/// These may also name a helper, so they count only where the adapter offers them.
const PERHAPS_WEAK: [&str; 5] = ["medi", "normal", "random", "casual", "simple"];

impl Trial<'_> {
    /// Where the adapter asks which mode is meant, an audit needs one answer. A grade takes all.
    pub fn offered_modes(&self, refusal: &str) -> Option<Vec<Mode>> {
        let mut modes = Vec::new();
        for words in offers_in(refusal) {
            modes.push(self.with_words(words).as_function().ok()?);
        }
        (modes.len() > 1).then_some(modes)
    }

    /// The adapter passes over a weak mode's function if its moves are often illegal. So each is
    /// tried by name, and if that fails, in the way that the strong one is called.
    pub fn with_weak_modes(&self, strong: Mode) -> Result<Vec<Mode>, Problem> {
        let words = strong.method.adapter_words();
        let mut modes = vec![strong];
        let Some((strong_name, options)) =
            words.split_first().filter(|(name, _)| says(name, &STRONG))
        else {
            return Ok(modes);
        };
        let is_notebook = self.file.kind == FileKind::Notebook;
        let source =
            if is_notebook { code_of_notebook(&self.path()) } else { source_of(&self.path()) };
        let defined = source
            .lines()
            .filter_map(|line| line.trim_start().strip_prefix("def ")?.split('(').next());
        for function in defined.filter(|name| says(name, &WEAK) && !says(name, &STRONG)) {
            let by_name = vec![function.trim().to_owned()];
            let like_the_strong = [&by_name, options].concat();
            let weak = self.with_words(by_name).as_function();
            match weak.or_else(|_| self.with_words(like_the_strong).as_function()) {
                Ok(mode) if mode.verdict > Verdict::Illegal => modes.push(mode),
                // Its answers need not be moves, and the strong mode's audit has covered its use there.
                _ if body_of(strong_name, &source).contains(function) => self.doubt(format!(
                    "{} gives no legal moves, and was taken for a helper.",
                    quoted(function)
                )),
                Ok(mode) => modes.push(mode),
                // Scoring the strong mode alone could pass a program that breaks the rules.
                Err(refusal)
                    if refusal.kind.is_a_fault()
                        || refusal.message.contains("trial moves are legal") =>
                {
                    return Err(Problem::not_understood(refusal.message));
                }
                Err(_) => {
                    self.doubt(format!("{} could not be tested as a mode.", quoted(function)))
                }
            }
        }
        Ok(modes)
    }

    fn with_words(&self, words: Vec<String>) -> Self {
        let words = [words, self.method.words.clone()].concat();
        Self { method: Method { words, ..self.method.clone() }, ..*self }
    }
}

/// The adapter's words for each mode. It is empty if the refusal asks anything else.
fn offers_in(refusal: &str) -> Vec<Vec<String>> {
    let lines: Vec<&str> = refusal.lines().collect();
    let is_offer = |line: &&str| line.starts_with("    ") && !line.starts_with("     ");
    match lines[..] {
        [question, ref offers @ ..]
            if question.contains("several functions") && offers.iter().all(is_offer) =>
        {
            functions_named_for_modes(offers)
        }
        [_, question, ref offers @ ..]
            if question.ends_with(". Which is meant?") && offers.iter().all(is_offer) =>
        {
            offers.iter().filter_map(|options| shell_words::split(options).ok()).collect()
        }
        _ => Vec::new(),
    }
}

/// Without such names, the functions may be only parts of a strategy that the script's loop holds.
fn functions_named_for_modes(offers: &[&str]) -> Vec<Vec<String>> {
    let mut functions: Vec<&str> =
        offers.iter().filter_map(|offer| offer.rsplit(':').next()).collect();
    functions.retain(|name| says(name, &STRONG) || says(name, &WEAK) || says(name, &PERHAPS_WEAK));
    if !functions.iter().any(|name| says(name, &STRONG)) {
        return Vec::new();
    }
    functions.into_iter().map(|name| vec![name.to_owned()]).collect()
}

fn says(function: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| function.to_lowercase().contains(part))
}

/// The text from a function's `def` to the next one. The name may be `Class().method`.
fn body_of<'a>(function: &str, source: &'a str) -> &'a str {
    let name = function.rsplit('.').next().unwrap_or(function);
    let rest = source.split_once(&format!("def {name}(")).map_or("", |(_, rest)| rest);
    rest.split("def ").next().unwrap_or(rest)
}
