//! Reads what a table keeps for one position, in JSON or in a cell: a move, a list or a dict.

use rustc_hash::FxHashMap;

use super::entries::{Entries, Form, is_missing};
use super::games::{Fit, TableGame};
use super::keys::split_key;
use super::literal::{Inside, Literal};
use super::names::{self, Names, NumberKind};
use super::remark::Remark;
use super::{lists, python};
use crate::text::{quoted, whole_number};

type Pairs<'a> = [(Literal<'a>, Literal<'a>)];

pub(super) struct Collector<'k> {
    pub game: &'k dyn TableGame,
    pub entries: Entries,
    /// Whether each position has one number, and no move.
    are_afterstates: bool,
    /// Whether some key held a move as well as a position.
    has_moves_in_keys: bool,
    /// The first field beside a move that was not read, with its line.
    unread_field: Option<(String, usize)>,
}

impl<'k> Collector<'k> {
    pub fn new(game: &'k dyn TableGame, kind: Option<NumberKind>) -> Self {
        let mut entries = Entries::new(Form::Moves);
        entries.kind = kind;
        Self {
            game,
            entries,
            are_afterstates: kind == Some(NumberKind::Afterstate),
            has_moves_in_keys: false,
            unread_field: None,
        }
    }

    pub fn finish(mut self) -> Result<Entries, Remark> {
        if self.has_moves_in_keys {
            super::keys::check_moves(self.game, &self.entries)?;
        }
        self.check_unread_field()?;
        lists::find_lists_of_moves(self.game.move_shape(), &mut self.entries);
        Ok(self.entries)
    }

    /// Where a position has several moves, a field that we do not know may choose among them.
    fn check_unread_field(&self) -> Result<(), Remark> {
        let Some((name, line)) = &self.unread_field else { return Ok(()) };
        let (entries, mut first_moves) = (&self.entries, FxHashMap::default());
        for record in &entries.records {
            for chosen in entries.of(record).iter().map(|entry| entries.text(entry.chosen)) {
                if *first_moves.entry(entries.text(record.position)).or_insert(chosen) != chosen {
                    let text = format!(
                        "the field {} may choose among a position's moves; name it q if the highest is \
                         played, or weight if moves are drawn in proportion, or else remove it",
                        quoted(name)
                    );
                    return Err(Remark::on_line(*line, text));
                }
            }
        }
        Ok(())
    }

    /// False if no field has a known name.
    pub fn add_fields(
        &mut self,
        position: &str,
        fields: &Pairs,
        names: &Names,
    ) -> Result<bool, Remark> {
        let numbers = names.find_numbers().map(|(index, kind)| (&fields[index].1, kind));
        let has_all_numbers =
            numbers.is_some_and(|(numbers, _)| !matches!(numbers.inside, Inside::Nothing));
        if !has_all_numbers && let Some((first, second)) = names.find_move() {
            let chosen = &fields[first].1;
            let pair = second.map(|second| format!("({}, {})", chosen.text, fields[second].1.text));
            if numbers.is_none() && self.unread_field.is_none() {
                let is_unread = |&index: &usize| {
                    index != first && Some(index) != second && !names.is_forgotten(index)
                };
                let unread = (0..fields.len()).find(is_unread).map(|index| &fields[index].0);
                self.unread_field = unread.map(|name| (name.text.to_string(), name.line));
            }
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
                    lists::flattened(self.game.move_shape(), items)?.into_iter().enumerate()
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
        if self.are_afterstates {
            self.begin(Form::Long, key, value.line)?;
            return self.add("", value);
        }
        if self.game.fit(key) != Fit::Exact
            && let Some((position, chosen)) = split_key(self.game, key)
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

    pub fn add(&mut self, chosen: &str, number: &Literal) -> Result<(), Remark> {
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

    pub fn begin(&mut self, form: Form, position: &str, line: usize) -> Result<(), Remark> {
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

pub(super) fn names_of(fields: &Pairs) -> Names {
    Names::new(fields.iter().map(|(name, _)| &*name.text))
}
