//! The numbers in a program's output, each known by the words round it.

use crate::players::console::transcript::Transcript;

/// Letters that programs draw marbles or sticks with, besides any sign.
const DRAWN_LETTERS: &str = "oOIilxX";

/// Only so many of the last lines are read.
const MOST_LINES: usize = 200;

/// Only so much of a word counts, so that `marble` and `marbles` are the same.
const STEM: usize = 4;

/// What stands before the context of a number that is still to go.
pub(super) const TO_GO: &str = "to go: ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Number {
    /// Up to two words before it and one after, within its sentence: `ther are # marb`.
    pub context: String,
    pub value: i64,
}

enum Token {
    Word(String),
    Number(i64),
}

/// In the order in which they were printed. A row of one symbol counts as a number.
///
/// Where a total counts up to a `goal`, each number is followed by what would then be still to go.
pub(super) fn numbers_in(text: &str, goal: Option<i64>) -> Vec<Number> {
    let mut numbers = Vec::new();
    let skipped = text.lines().count().saturating_sub(MOST_LINES);
    for line in text.lines().skip(skipped) {
        for sentence in sentences(line) {
            for (index, token) in sentence.iter().enumerate() {
                if let Token::Number(value) = *token {
                    let context = context(&sentence, index);
                    let to_go = goal.map(|goal| Number {
                        context: format!("{TO_GO}{context}"),
                        value: goal - value,
                    });
                    numbers.push(Number { context, value });
                    numbers.extend(to_go);
                }
            }
        }
        numbers.extend(row_of_symbols(line));
    }
    numbers
}

/// The same for an opening, with our answers first, since one of them may be the heap.
pub(super) fn numbers_in_opening(transcript: &Transcript, goal: Option<i64>) -> Vec<Number> {
    let mut numbers = Vec::new();
    for (index, answer) in transcript.answers.iter().enumerate() {
        if let Ok(value) = answer.parse::<i32>() {
            numbers.push(Number { context: format!("answer {index}"), value: value.into() });
        }
    }
    numbers.extend(numbers_in(&transcript.opening, goal));
    numbers
}

fn context(sentence: &[Token], index: usize) -> String {
    let word = |at: Option<usize>| match at.and_then(|at| sentence.get(at)) {
        Some(Token::Word(word)) => word.as_str(),
        Some(Token::Number(_)) => "0",
        None => "",
    };
    let (two_before, before) = (word(index.checked_sub(2)), word(index.checked_sub(1)));
    format!("{two_before} {before} # {}", word(Some(index + 1)))
}

fn sentences(line: &str) -> Vec<Vec<Token>> {
    let (mut sentences, mut sentence) = (Vec::new(), Vec::new());
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if first.is_alphabetic() {
            length = rest.find(|symbol: char| !symbol.is_alphabetic()).unwrap_or(rest.len());
            sentence.push(Token::Word(stem(&rest[..length])));
        } else if first.is_ascii_digit() {
            length = rest.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(rest.len());
            let before = &line[..line.len() - rest.len()];
            if let Ok(value) = rest[..length].parse::<i32>() {
                let sign = if ends_in_minus_sign(before) { -1 } else { 1 };
                sentence.push(Token::Number(sign * i64::from(value)));
            }
            // Python's `/` makes 12 into 12.0.
            if rest[length..].starts_with(".0") {
                length += 2;
            }
        } else if ".!?".contains(first) {
            sentences.push(std::mem::take(&mut sentence));
        }
        rest = &rest[length..];
    }
    sentences.push(sentence);
    sentences
}

/// The dash of `1-3` or of `---5` is no sign.
fn ends_in_minus_sign(text: &str) -> bool {
    text.strip_suffix('-')
        .is_some_and(|before| before.is_empty() || before.ends_with([' ', ':', '=']))
}

fn stem(word: &str) -> String {
    match word.to_lowercase().as_str() {
        "is" => "are".to_owned(),
        word => word.trim_end_matches('s').chars().take(STEM).collect(),
    }
}

/// The longest row in the line, such as `| | | |`, if it has three symbols or stands alone.
fn row_of_symbols(line: &str) -> Option<Number> {
    let is_seen = |symbol: &char| !symbol.is_whitespace() && *symbol != '\u{fe0f}';
    let symbols: Vec<char> = line.chars().filter(is_seen).collect();
    let is_drawn = |symbol: char| !symbol.is_alphanumeric() || DRAWN_LETTERS.contains(symbol);
    let (mut longest, mut longest_at, mut at) = (&symbols[..0], 0, 0);
    for row in symbols.chunk_by(|one, next| one == next) {
        if is_drawn(row[0]) && row.len() >= longest.len() {
            (longest, longest_at) = (row, at);
        }
        at += row.len();
    }
    let before = &symbols[..longest_at];
    let ends_line = longest_at + longest.len() == symbols.len();
    let stands_alone = ends_line && (before.is_empty() || before.ends_with(&[':']));
    let symbol = longest.first().filter(|_| longest.len() >= 3 || stands_alone)?;
    let label: String = before.iter().filter(|symbol| symbol.is_alphabetic()).take(STEM).collect();
    Some(Number { context: format!("{label} row of {symbol}"), value: longest.len() as i64 })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(text: &str) -> Vec<i64> {
        numbers_in(text, None).iter().map(|number| number.value).collect()
    }

    #[test]
    fn signs_decimals_and_rows_are_read_as_people_read_them() {
        assert_eq!(values("Take 1-3. Left: -2, or 12.0\n| | | |\nPile: o"), [1, 3, -2, 12, 4, 1]);
    }

    #[test]
    fn a_context_is_the_same_for_one_and_for_many() {
        let context = |text| numbers_in(text, None).remove(0).context;
        assert_eq!(context("Oh! There is 1 marble"), context("There are 7 marbles"));
        assert_ne!(context("I take 2"), context("You take 2"));
    }
}
