//! Parses JSON, and what Python and NumPy print for dicts, tuples, lists and arrays.
//!
//! A JSON crate would not do: Python writes `NaN` and `-Infinity` into its JSON, numbers must stay
//! exact, and a cell or a key may hold Python's own spelling. Nothing is ever evaluated.

use std::borrow::Cow;

use super::remark::Remark;
use crate::text::{grouped, quoted};

const MOST_DEPTH: usize = 32;
const MOST_ITEMS: usize = 10_000_000;

#[derive(Clone)]
pub(super) struct Literal<'a> {
    pub line: usize,
    /// What stands between a string's quotes. For anything else, all of it as it was written.
    pub text: Cow<'a, str>,
    pub inside: Inside<'a>,
}

#[derive(Clone)]
pub(super) enum Inside<'a> {
    /// It is a number, a word or a string.
    Nothing,
    Items(Vec<Literal<'a>>),
    /// Keys and their values.
    Pairs(Vec<(Literal<'a>, Literal<'a>)>),
}

/// The literals in a text. JSON has one, and JSON Lines one on each line.
pub(super) fn parse(text: &str, first_line: usize) -> Result<Vec<Literal<'_>>, Remark> {
    let mut parser = Parser { rest: text, line: first_line, items: 0 };
    let mut literals = Vec::new();
    while parser.peek().is_some() {
        literals.push(parser.literal(0)?);
    }
    Ok(literals)
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    items: usize,
}

impl<'a> Parser<'a> {
    fn literal(&mut self, depth: usize) -> Result<Literal<'a>, Remark> {
        self.items += 1;
        if self.items > MOST_ITEMS {
            return Err(self.error(format!(
                "the file is past the limit of {} items",
                grouped(MOST_ITEMS as u64)
            )));
        }
        if depth > MOST_DEPTH {
            return Err(self.error(format!("brackets are past the limit of {MOST_DEPTH} levels")));
        }
        let first = self.peek();
        let (start, line) = (self.rest, self.line);
        let inside = match first {
            Some('[') => Inside::Items(self.items_until(']', depth)?),
            Some('(') => Inside::Items(self.items_until(')', depth)?),
            Some('{') => Inside::Pairs(self.pairs(depth)?),
            Some(quote @ ('"' | '\'')) => {
                return Ok(Literal { line, text: self.string(quote)?, inside: Inside::Nothing });
            }
            _ => {
                self.word()?;
                if self.rest.starts_with('(') {
                    return self.argument(depth);
                }
                Inside::Nothing
            }
        };
        Ok(Literal { line, text: start[..start.len() - self.rest.len()].into(), inside })
    }

    /// What matters in a call such as `array([1, 2], dtype=int8)` or `defaultdict(<class>, {})`.
    fn argument(&mut self, depth: usize) -> Result<Literal<'a>, Remark> {
        let mut arguments = self.items_until(')', depth)?;
        match arguments.iter().position(|argument| !matches!(argument.inside, Inside::Nothing)) {
            Some(index) => Ok(arguments.swap_remove(index)),
            None if arguments.get(1).is_some_and(|second| !second.text.contains('=')) => {
                Err(self.error("a call with several numbers cannot be read; write a plain number"))
            }
            None => arguments.into_iter().next().ok_or_else(|| self.unexpected("a value")),
        }
    }

    /// NumPy prints no commas between items.
    fn items_until(&mut self, closing: char, depth: usize) -> Result<Vec<Literal<'a>>, Remark> {
        self.advance(1);
        let mut items = Vec::new();
        while !self.skip(closing) {
            items.push(self.literal(depth + 1)?);
            self.skip(',');
        }
        Ok(items)
    }

    fn pairs(&mut self, depth: usize) -> Result<Vec<(Literal<'a>, Literal<'a>)>, Remark> {
        self.advance(1);
        let mut pairs = Vec::new();
        while !self.skip('}') {
            let key = self.literal(depth + 1)?;
            if !self.skip(':') {
                return Err(self.unexpected("a colon"));
            }
            pairs.push((key, self.literal(depth + 1)?));
            if !self.skip(',') && self.peek() != Some('}') {
                return Err(self.unexpected("a comma"));
            }
        }
        Ok(pairs)
    }

    fn word(&mut self) -> Result<(), Remark> {
        // Python prints a class or a member of an enum between angle brackets.
        let length = if self.rest.starts_with('<') {
            self.rest.find('>').map_or(0, |end| end + 1)
        } else {
            let ends_word = |c: char| c.is_whitespace() || ",:()[]{}\"'".contains(c);
            self.rest.find(ends_word).unwrap_or(self.rest.len())
        };
        if length == 0 {
            return Err(self.unexpected("a value"));
        }
        self.advance(length);
        Ok(())
    }

    fn string(&mut self, quote: char) -> Result<Cow<'a, str>, Remark> {
        let mut characters = self.rest.char_indices().skip(1);
        while let Some((index, character)) = characters.next() {
            if character == '\\' {
                characters.next();
            } else if character == quote {
                let written = self.advance(index + 1);
                return Ok(unescaped(&written[1..index]));
            }
        }
        Err(self.error("a quote here is never closed; the file may have been cut short"))
    }

    /// The next character that is no space.
    fn peek(&mut self) -> Option<char> {
        self.advance(self.rest.len() - self.rest.trim_start().len());
        self.rest.chars().next()
    }

    fn skip(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        if is_next {
            self.advance(1);
        }
        is_next
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(length);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        passed
    }

    fn unexpected(&self, wanted: &str) -> Remark {
        match self.rest.lines().next() {
            Some(found) => self.error(format!("{wanted} is due before {}", quoted(found))),
            None => self.error("a bracket is never closed; the file may have been cut short"),
        }
    }

    fn error(&self, text: impl Into<String>) -> Remark {
        Remark::on_line(self.line, text)
    }
}

/// A string with an escape that JSON lacks is kept as it was written.
fn unescaped(text: &str) -> Cow<'_, str> {
    if text.contains('\\')
        && let Ok(plain) =
            serde_json::from_str::<String>(&format!("\"{}\"", text.replace("\\'", "'")))
    {
        return plain.into();
    }
    text.into()
}
