//! Text for a terminal: its width, and its colours.

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The columns that text for people may fill.
pub(crate) const WIDTH: usize = 79;

/// Text wrapped to the screen, with its line end.
pub(crate) fn paragraph(text: &str) -> String {
    indented("", text)
}

/// A [`paragraph`] with `indent` before each line.
pub(crate) fn indented(indent: &str, text: &str) -> String {
    let options = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(indent).subsequent_indent(indent)) + "\n"
}

/// The two ends of a label that is wider than `most` columns, since labels that are alike often
/// differ only at the end.
pub(crate) fn squeezed(text: &str, most: usize) -> String {
    if text.width() <= most {
        return text.to_owned();
    }
    let head = as_many_as_fit(text.chars(), most / 2);
    let tail = as_many_as_fit(text.chars().rev(), (most - 1) / 2);
    format!("{head}…{}", String::from_iter(tail.chars().rev()))
}

fn as_many_as_fit(symbols: impl Iterator<Item = char>, columns: usize) -> String {
    let (mut kept, mut used) = (String::new(), 0);
    for symbol in symbols {
        used += symbol.width().unwrap_or(0);
        if used > columns {
            break;
        }
        kept.push(symbol);
    }
    kept
}

pub(crate) fn bold(text: &str) -> String {
    painted(Style::new(), text)
}

/// Green for good news, and red for bad.
pub(crate) fn green_or_red(is_good: bool, text: &str) -> String {
    let colour = if is_good { AnsiColor::Green } else { AnsiColor::Red };
    painted(colour.on_default(), text)
}

fn painted(style: Style, text: &str) -> String {
    let style = style.bold();
    format!("{style}{text}{style:#}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_label_keeps_both_ends() {
        assert_eq!(squeezed("student-number-12", 9), "stud…r-12");
    }
}
