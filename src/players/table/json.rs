//! Finds the table in a JSON file, or in a dict that Python has printed.

use super::entries::{Entries, Form};
use super::games::{Fit, TableGame};
use super::keys::split_key;
use super::literal::{Inside, Literal};
use super::names::NumberKind;
use super::nested::{Collector, names_of};
use super::remark::Remark;
use super::{frame, names, python};
use crate::text::quoted;

/// A dict is judged by this many of its keys.
const FIRST_KEYS: usize = 100;

/// The text from its first bracket on, with that line's number, if it may be JSON. Comments and the
/// fences of a Markdown code block are left out.
pub(super) fn start_of(text: &str) -> Option<(&str, usize)> {
    let mut rest = text.trim_end().trim_end_matches("```");
    for line in 1.. {
        let (first, later) = rest.split_once('\n').unwrap_or((rest, ""));
        let first = first.trim_start();
        if ["{", "[", "defaultdict("].iter().any(|opening| first.starts_with(opening)) {
            return Some((rest.trim_start(), line));
        }
        if later.is_empty()
            || !(first.is_empty() || first.starts_with("//") || first.starts_with("```"))
        {
            break;
        }
        rest = later;
    }
    None
}

pub(super) fn entries_of(
    game: &dyn TableGame,
    literals: &[Literal],
    afterstates: Option<NumberKind>,
) -> Result<Entries, Remark> {
    let mut collector = Collector::new(game, afterstates);
    if let [whole] = literals
        && let Some(by_rows) = frame::by_rows(game, whole)
    {
        collector.add_table(&by_rows)?;
        return collector.finish();
    }
    match literals {
        [whole] if collector.holds_table(whole) => collector.add_table(whole)?,
        [first, ..] if collector.is_row(first) => collector.add_rows(literals)?,
        [first, _, ..] if collector.holds_table(first) => {
            literals.iter().try_for_each(|part| collector.add_table(part))?;
        }
        [first, ..] => return Err(no_table(game, first)),
        [] => {}
    }
    collector.finish()
}

impl Collector<'_> {
    fn is_key(&self, text: &str) -> bool {
        self.game.fit(text) != Fit::No || split_key(self.game, text).is_some()
    }

    fn has_positions(&self, pairs: &[(Literal, Literal)]) -> bool {
        pairs.iter().take(FIRST_KEYS).any(|(key, _)| self.is_key(&key.text))
    }

    /// Whether it is `{"state": …, …}` or `[state, …]`.
    fn is_row(&self, literal: &Literal) -> bool {
        match &literal.inside {
            Inside::Pairs(fields) => {
                let position = names_of(fields).find(names::POSITION);
                position.is_some_and(|index| self.is_key(&fields[index].1.text))
            }
            // A row that begins with a decimal is a matrix's, even if that could be a heap.
            Inside::Items(items) => {
                let is_decimal = |text: &str| text.contains('.') && text.parse::<f64>().is_ok();
                (2..=3).contains(&items.len())
                    && self.is_key(&items[0].text)
                    && !is_decimal(&items[0].text)
            }
            Inside::Nothing => false,
        }
    }

    /// A table may be wrapped in a dict, beside settings such as `epsilon`.
    fn holds_table(&self, literal: &Literal) -> bool {
        match &literal.inside {
            Inside::Pairs(pairs) => {
                self.has_positions(pairs)
                    || pairs.iter().take(FIRST_KEYS).any(|(_, value)| self.holds_table(value))
            }
            Inside::Items(rows) => rows.first().is_some_and(|row| self.is_row(row)),
            Inside::Nothing => false,
        }
    }

    fn add_table(&mut self, table: &Literal) -> Result<(), Remark> {
        let pairs = match &table.inside {
            Inside::Pairs(pairs) => pairs,
            Inside::Items(rows) => return self.add_rows(rows),
            Inside::Nothing => return Err(not_a_row(table)),
        };
        if self.has_positions(pairs) {
            return pairs.iter().try_for_each(|(key, value)| self.add_pair(&key.text, value));
        }
        if let Some((index, kind)) = names_of(pairs).find_numbers()
            && self.holds_table(&pairs[index].1)
        {
            self.entries.kind = Some(kind);
            return self.add_table(&pairs[index].1);
        }
        // One table for each seat makes a whole. Tables that overlap contradict each other later.
        for (_, value) in pairs {
            if self.holds_table(value) {
                self.add_table(value)?;
            }
        }
        Ok(())
    }

    fn add_rows(&mut self, rows: &[Literal]) -> Result<(), Remark> {
        for row in rows {
            match &row.inside {
                Inside::Pairs(fields) => {
                    let mut names = names_of(fields);
                    let position = names.find(names::POSITION).ok_or_else(|| not_a_row(row))?;
                    names.forget(position);
                    if !self.add_fields(&fields[position].1.text, fields, &names)? {
                        return Err(not_a_row(row));
                    }
                }
                Inside::Items(items) => match &items[..] {
                    [key, value] => self.add_pair(&key.text, value)?,
                    [position, chosen, number] => {
                        self.begin(Form::Long, &position.text, row.line)?;
                        self.add(&chosen.text, number)?;
                    }
                    _ => return Err(not_a_row(row)),
                },
                Inside::Nothing => return Err(not_a_row(row)),
            }
        }
        Ok(())
    }
}

fn not_a_row(literal: &Literal) -> Remark {
    let text = format!(
        "{} is not a row of the table; write one such as {{\"state\": …, \"action\": …, \"q\": …}}",
        quoted(&literal.text)
    );
    Remark::on_line(literal.line, text)
}

/// Says what is wrong with the first position of what is most likely the table.
fn no_table(game: &dyn TableGame, whole: &Literal) -> Remark {
    match &whole.inside {
        Inside::Pairs(pairs) if !pairs.is_empty() => {
            let (key, _) = &pairs[0];
            let is_setting = key.text.chars().all(|c| c.is_alphabetic() || c == '_');
            let is_most_of_it = |value: &&Literal| {
                value.text.starts_with(['{', '[']) && value.text.len() * 2 > whole.text.len()
            };
            match pairs.iter().map(|(_, value)| value).find(is_most_of_it) {
                Some(table) if is_setting => no_table(game, table),
                _ => python::unreadable_position(game, &key.text, key.line),
            }
        }
        Inside::Items(rows) if !rows.is_empty() => {
            let Inside::Pairs(fields) = &rows[0].inside else {
                return python::rows_without_positions(game, "json.load(open(source))");
            };
            match names_of(fields).find(names::POSITION) {
                Some(index) => {
                    python::unreadable_position(game, &fields[index].1.text, rows[0].line)
                }
                None => not_a_row(&rows[0]),
            }
        }
        _ => Remark::on_file("has no row with a move; add one for each position"),
    }
}
