//! The symbols that programs draw the two marks with.

use crate::players::console::transcript::{Stop, Transcript};

/// A board is looked for in only so many of the last lines.
const MOST_LINES: usize = 200;

/// One way to draw the marks. Which of them is ours is seen in each game.
pub(super) struct Symbols {
    crosses: &'static [&'static str],
    noughts: &'static [&'static str],
    /// Whether a space counts, as it must where nothing else shows a free cell.
    keeps_spaces: bool,
}

const CROSSES: &[&str] = &["x", "×", "✕", "✖", "✗", "✘", "❌", "Ｘ", "Х", "х"];
const NOUGHTS: &[&str] = &["o", "○", "◯", "●", "〇", "⭕", "🔵", "Ｏ", "О", "о"];

/// The likeliest first.
pub(super) static ALL_SYMBOLS: [Symbols; 6] = [
    Symbols { crosses: CROSSES, noughts: NOUGHTS, keeps_spaces: false },
    Symbols { crosses: CROSSES, noughts: &["0"], keeps_spaces: false },
    Symbols { crosses: CROSSES, noughts: NOUGHTS, keeps_spaces: true },
    Symbols { crosses: &["1"], noughts: &["2"], keeps_spaces: false },
    Symbols { crosses: &["1"], noughts: &["-1"], keeps_spaces: false },
    Symbols { crosses: &["1"], noughts: &["0"], keeps_spaces: false },
];

impl Symbols {
    /// The lines of a text with the marks as `X` and `O`, and without what only pads a cell.
    pub fn plain_lines(&self, text: &str) -> Vec<String> {
        let mut lines = Vec::new();
        for line in text.lines().rev().take(MOST_LINES) {
            let has_bars = line.contains('|');
            let mut plain = line.replace("None", ".");
            for (symbols, mark) in [(self.noughts, "O"), (self.crosses, "X")] {
                for symbol in symbols {
                    plain = plain.replace(symbol, mark);
                }
            }
            plain.retain(|symbol| {
                let pads = matches!(symbol, '\'' | '"' | '\u{fe0f}') || (symbol == '_' && has_bars);
                !pads && (self.keeps_spaces || !symbol.is_whitespace())
            });
            if !plain.is_empty() {
                lines.push(plain);
            }
        }
        lines.reverse();
        lines
    }
}

/// Whether our first move was answered with a line that has a mark, no word, and is new. It is a
/// cheap sign that the move was understood.
pub(super) fn shows_new_mark(game: &Transcript) -> bool {
    let Some(exchange) = game.exchanges.first().filter(|_| game.stop != Stop::Flooded) else {
        return false;
    };
    let is_word =
        |letters: &str| letters.chars().filter(|letter| !"XO".contains(*letter)).count() > 3;
    let has_word = |line: &str| line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word);
    ALL_SYMBOLS.iter().any(|symbols| {
        let (before, after) =
            (symbols.plain_lines(&game.opening), symbols.plain_lines(&exchange.shown));
        let is_new =
            |line: &String| line.contains(['X', 'O']) && !has_word(line) && !before.contains(line);
        after.len() >= 3 && after.iter().any(is_new)
    })
}
