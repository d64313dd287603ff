//! Finds the positions, moves and numbers in JSON, and in cells that hold a list or a dict.

use super::columns::NumberKind;
use super::entries::{Entries, Form, is_missing};
use super::keys::split_key;
use super::literal::{Inside, Literal};
use super::names::{self, Names};
use super::remark::Remark;
use super::{lists, python};
use crate::game::Game;
use crate::kits::{Fit, Kit, MoveShape};
use crate::text::{quoted, whole_number};

type Pairs<'a> = [(Literal<'a>, Literal<'a>)];

pub(super) struct Collector<'k, G: Game> {
    kit: &'k dyn Kit<G>,
    entries: Entries,
    /// Whether some key held a move as well as a position.
    has_moves_in_keys: bool,
}

pub(super) fn entries_of<G: Game>(
    kit: &dyn Kit<G>,
    literals: &[Literal],
) -> Result<Entries, Remark> {
    let mut collector = Collector::new(kit, None);
    match literals {
        [whole] if collector.holds_table(whole) => collector.add_table(whole)?,
        [first, ..] if collector.is_row(first) => collector.add_rows(literals)?,
        [first, _, ..] if collector.holds_table(first) => {
            literals.iter().try_for_each(|part| collector.add_table(part))?;
        }
        _ => return Err(no_table(kit, literals.first())),
    }
    collector.finish()
}

impl<'k, G: Game> Collector<'k, G> {
    pub fn new(kit: &'k dyn Kit<G>, kind: Option<NumberKind>) -> Self {
        let mut entries = Entries::new(Form::Moves);
        entries.kind = kind;
        Self { kit, entries, has_moves_in_keys: false }
    }

    pub fn finish(mut self) -> Result<Entries, Remark> {
        if self.has_moves_in_keys {
            super::keys::check_moves(self.kit, &self.entries)?;
        }
        lists::find_lists_of_moves(self.kit.move_shape(), &mut self.entries);
        Ok(self.entries)
    }

    fn is_key(&self, text: &str) -> bool {
        self.kit.fit(text) != Fit::No || split_key(self.kit, text).is_some()
    }

    /// Whether it is `{"state": …, …}` or `[state, …]`.
    fn is_row(&self, literal: &Literal) -> bool {
        match &literal.inside {
            Inside::Pairs(fields) => {
                let position = names_of(fields).find(names::POSITION);
                position.is_some_and(|index| self.is_key(&fields[index].1.text))
            }
            Inside::Items(items) => (2..=3).contains(&items.len()) && self.is_key(&items[0].text),
            Inside::Nothing => false,
        }
    }

    /// A table may be wrapped in a dict, beside settings such as `epsilon`.
    fn holds_table(&self, literal: &Literal) -> bool {
        match &literal.inside {
            Inside::Pairs(pairs) => {
                pairs.iter().any(|(key, value)| self.is_key(&key.text) || self.holds_table(value))
            }
            // Rows of bare numbers are a matrix, whose first column need not be a heap.
            Inside::Items(rows) => {
                rows.first().is_some_and(|row| self.is_row(row) && !self.is_bare_numbers(row))
            }
            Inside::Nothing => false,
        }
    }

    fn is_bare_numbers(&self, row: &Literal) -> bool {
        let Inside::Items(items) = &row.inside else { return false };
        let is_number = |item: &Literal| item.text.parse::<f64>().is_ok();
        self.kit.move_shape() == MoveShape::Amount
            && items.iter().all(is_number)
            && items[0].text.contains('.')
    }

    fn add_table(&mut self, table: &Literal) -> Result<(), Remark> {
        let pairs = match &table.inside {
            Inside::Pairs(pairs) => pairs,
            Inside::Items(rows) => return self.add_rows(rows),
            Inside::Nothing => return Err(not_a_row(table)),
        };
        if pairs.iter().any(|(key, _)| self.is_key(&key.text)) {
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

    /// False if no field has a known name.
    fn add_fields(
        &mut self,
        position: &str,
        fields: &Pairs,
        names: &Names,
    ) -> Result<bool, Remark> {
        let numbers = names.find_numbers().map(|(index, kind)| (&fields[index].1, kind));
        let has_all_numbers =
            numbers.is_some_and(|(numbers, _)| !matches!(numbers.inside, Inside::Nothing));
        if let Some((first, second)) = names.find_move().filter(|_| !has_all_numbers) {
            let chosen = &fields[first].1;
            let pair = second.map(|second| format!("({}, {})", chosen.text, fields[second].1.text));
            match (numbers, pair) {
                (Some((number, kind)), pair) => {
                    self.entries.kind = Some(kind);
                    self.begin(Form::Long, position, chosen.line)?;
                    self.add(pair.as_deref().unwrap_or(&chosen.text), number)?;
                }
                (None, Some(pair)) => self.add_move(position, &pair, chosen.line)?,
                (None, None) => self.add_pair(position, chosen)?,
            }
        } else if let Some((numbers, kind)) = numbers {
            self.entries.kind = Some(kind);
            self.add_pair(position, numbers)?;
        } else if let Some(index) = names.find(names::CONTENTS) {
            self.add_pair(position, &fields[index].1)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// A position, or a position and a move, with what the table keeps for it.
    pub fn add_pair(&mut self, key: &str, value: &Literal) -> Result<(), Remark> {
        match &value.inside {
            Inside::Nothing => self.add_single(key, value),
            Inside::Items(items) if items.is_empty() => Ok(()),
            Inside::Pairs(pairs) if pairs.is_empty() => Ok(()),
            Inside::Items(items) => {
                self.begin(Form::List, key, value.line)?;
                for (index, item) in
                    lists::flattened(self.kit.move_shape(), items)?.into_iter().enumerate()
                {
                    self.add(&index.to_string(), item)?;
                }
                Ok(())
            }
            Inside::Pairs(pairs) => {
                let has_names = !pairs[0].0.text.contains(|c: char| c.is_ascii_digit());
                if has_names && self.add_fields(key, pairs, &names_of(pairs))? {
                    return Ok(());
                }
                self.begin(Form::Wide, key, value.line)?;
                pairs.iter().try_for_each(|(chosen, number)| self.add(&chosen.text, number))
            }
        }
    }

    fn add_single(&mut self, key: &str, value: &Literal) -> Result<(), Remark> {
        if self.kit.fit(key) != Fit::Exact
            && let Some((position, chosen)) = split_key(self.kit, key)
        {
            self.has_moves_in_keys = true;
            self.begin(Form::Long, position, value.line)?;
            return self.add(chosen, value);
        }
        if is_missing(&value.text) {
            return Ok(());
        }
        let is_decimal = value.text.parse::<f64>().is_ok()
            && (value.text.contains('.') || whole_number(&value.text).is_none());
        if self.entries.kind.is_some() || is_decimal {
            return Err(python::values_of_positions(key, value.line));
        }
        self.add_move(key, &value.text, value.line)
    }

    fn add_move(&mut self, position: &str, chosen: &str, line: usize) -> Result<(), Remark> {
        self.begin(Form::Moves, position, line)?;
        self.entries.add(chosen, "", line).map_err(|text| Remark::on_line(line, text))
    }

    fn add(&mut self, chosen: &str, number: &Literal) -> Result<(), Remark> {
        let text = match &number.inside {
            Inside::Items(items) if items.len() == 1 => &items[0].text,
            Inside::Pairs(fields) => names_of(fields)
                .find(names::VALUE)
                .map_or(&number.text, |index| &fields[index].1.text),
            _ => &number.text,
        };
        self.entries
            .add(chosen, text, number.line)
            .map_err(|text| Remark::on_line(number.line, text))
    }

    fn begin(&mut self, form: Form, position: &str, line: usize) -> Result<(), Remark> {
        if !self.entries.records.is_empty() && self.entries.form != form {
            let text = format!(
                "what is kept for {} has another shape than for the positions before it; keep to one",
                quoted(position)
            );
            return Err(Remark::on_line(line, text));
        }
        self.entries.form = form;
        self.entries.begin(position, line);
        Ok(())
    }
}

fn names_of(fields: &Pairs) -> Names {
    Names::new(fields.iter().map(|(name, _)| &*name.text))
}

fn not_a_row(literal: &Literal) -> Remark {
    let text = format!(
        "{} is not a row of the table; write one such as {{\"state\": …, \"action\": …, \"q\": …}}",
        quoted(&literal.text)
    );
    Remark::on_line(literal.line, text)
}

/// Says what is wrong with the first key of the largest dict, which is most likely the table.
fn no_table<G: Game>(kit: &dyn Kit<G>, whole: Option<&Literal>) -> Remark {
    let empty = Remark::on_file("has no row with a move; add one for each position");
    let Some(whole) = whole else { return empty };
    match &whole.inside {
        Inside::Pairs(pairs) => {
            let largest = pairs.iter().map(|(_, value)| value).max_by_key(|value| value.text.len());
            match (pairs.first(), largest) {
                (Some((key, _)), Some(largest))
                    if key.text.chars().all(|c| c.is_alphabetic() || c == '_')
                        && largest.text.len() * 2 > whole.text.len()
                        && !matches!(largest.inside, Inside::Nothing) =>
                {
                    no_table(kit, Some(largest))
                }
                (Some((key, _)), _) => python::unreadable_position(kit, &key.text, key.line),
                _ => empty,
            }
        }
        Inside::Items(rows) => match rows.first() {
            Some(row @ Literal { inside: Inside::Pairs(fields), .. }) => match names_of(fields)
                .find(names::POSITION)
            {
                Some(index) => python::unreadable_position(kit, &fields[index].1.text, row.line),
                None => not_a_row(row),
            },
            Some(_) => python::rows_without_positions(kit, "json.load(open(source))"),
            None => empty,
        },
        Inside::Nothing => not_a_row(whole),
    }
}
