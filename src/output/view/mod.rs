//! Results as text for people, in 80 columns. Colours are ANSI codes, which the writer strips
//! where they are not wanted.

pub(crate) mod audit;
pub(crate) mod claim;
pub(crate) mod games;
mod grid;
pub(crate) mod listings;
mod picture;
pub(crate) mod rates;
pub(crate) mod tournament;

use anstyle::{AnsiColor, Style};
pub(crate) use grid::Grid;
pub(crate) use picture::Picture;

use crate::games::Heaps;
use crate::kits::Notation;
use crate::players::Sampling;
use crate::text::counted;

const WIDTH: usize = 79;

/// Text wrapped to the screen, with its line end.
pub(crate) fn paragraph(text: &str) -> String {
    indented("", text)
}

pub(crate) fn indented(indent: &str, text: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(indent).subsequent_indent(indent)) + "\n"
}

pub(crate) fn bold(text: &str) -> String {
    painted(Style::new(), text)
}

/// Green for good news, and red for bad.
pub(crate) fn verdict(is_good: bool, text: &str) -> String {
    painted(if is_good { AnsiColor::Green } else { AnsiColor::Red }.on_default(), text)
}

fn painted(style: Style, text: &str) -> String {
    let style = style.bold();
    format!("{style}{text}{style:#}")
}

/// `Nim, heaps 10..100`, or `Tris`.
pub(crate) fn game_title<G: Notation>(heaps: Option<&Heaps>) -> String {
    match heaps {
        None => G::TITLE.to_owned(),
        Some(heaps) => {
            let noun = if heaps.is_single() { "heap" } else { "heaps" };
            format!("{}, {noun} {}", G::TITLE, heaps.in_words("and"))
        }
    }
}

/// The warning that goes with every result for a bot.
fn sample_caveat(sampling: Option<Sampling>) -> String {
    sampling.map_or_else(String::new, |Sampling { samples, seed }| {
        paragraph(&format!(
            "This rests on a sample of {} per position from the bot (seed {seed}), so a rarer \
             move may have been missed.",
            counted(samples, "answer")
        ))
    })
}
