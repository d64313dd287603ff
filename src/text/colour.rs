//! Emphasis as ANSI codes, which the writer strips where they are not wanted.

use anstyle::{AnsiColor, Style};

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
