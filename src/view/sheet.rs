//! Rows of any kind, kept as fields.

use super::brief::{Brief, shown};
use super::columns::{ColumnName, Field};
use crate::kits::game_called;
use crate::study::Arguments;

pub(crate) struct Sheet {
    pub header: Vec<ColumnName>,
    pub rows: Vec<Vec<Field>>,
    pub brief: &'static Brief,
    /// So many columns in front hold the values of varied names.
    pub varied: usize,
    /// The arguments in which those names stand: `--first noisy:{p}:smart`.
    pub varied_in: Vec<String>,
}

/// A column to show: its index, and its heading.
pub(super) type Shown<'a> = (usize, &'a str);

impl Sheet {
    pub fn of_sweep(arguments: &Arguments) -> Self {
        Self {
            varied: arguments.varied.len(),
            varied_in: arguments.varied_arguments(),
            ..Self::new()
        }
    }

    pub fn new() -> Self {
        Self {
            header: Vec::new(),
            rows: Vec::new(),
            brief: &super::brief::TABLE,
            varied: 0,
            varied_in: Vec::new(),
        }
    }

    /// The index of the result's own field with this name.
    pub(super) fn column(&self, name: &str) -> Option<usize> {
        (self.varied..self.header.len()).find(|&index| self.header[index].name == name)
    }

    pub(super) fn cell(&self, row: &[Field], column: usize) -> String {
        shown(&self.header[column].name, &row[column])
    }

    fn keys(&self) -> impl Iterator<Item = usize> {
        let is_repeated = |name: &str| name == "heaps" && self.column("heap").is_some();
        self.brief
            .keys
            .iter()
            .filter(move |name| !is_repeated(name))
            .filter_map(|name| self.column(name))
    }

    /// The keys that tell apart the rows of one combination.
    pub(super) fn telling_keys(&self) -> Vec<usize> {
        let differs = |&key: &usize| {
            self.rows.windows(2).any(|pair| {
                pair[0][..self.varied] == pair[1][..self.varied] && pair[0][key] != pair[1][key]
            })
        };
        self.keys().filter(differs).collect()
    }

    /// What all the rows have in common: `nim, take=half last=loses, second dumb`.
    pub(super) fn common(&self) -> String {
        let mut parts = Vec::new();
        for key in self.keys() {
            let Some(first) = self.rows.first() else { break };
            if first[key] != Field::Empty && self.rows.iter().all(|row| row[key] == first[key]) {
                let (name, value) = (self.header[key].name.as_str(), self.cell(first, key));
                parts.push(match name {
                    "game" => game_called(&value).map_or(value, |game| game.title.to_owned()),
                    "rules" | "strategy" => value,
                    "first" | "second" => format!("{value} moving {name}"),
                    "seat" => format!("moving {value}"),
                    _ => format!("{} {value}", name.replace('_', " ")),
                });
            }
        }
        [parts, self.varied_in.clone()].concat().join(", ")
    }

    /// The varied names, the telling keys, and the figures that have something to say.
    pub(super) fn shown_columns(&self) -> Vec<Shown<'_>> {
        let named = (0..self.varied).chain(self.telling_keys());
        let mut columns =
            Vec::from_iter(named.map(|index| (index, self.header[index].name.as_str())));
        for &(name, heading) in self.brief.figures {
            let is_blank = |field: &Field| {
                *field == Field::Empty || name == "draw_rate" && *field == Field::Rate(0.0)
            };
            if let Some(index) = self.column(name)
                && !self.rows.iter().all(|row| is_blank(&row[index]))
            {
                columns.push((index, heading));
            }
        }
        columns
    }

    pub(super) fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().all(|row| !matches!(row[column], Field::Text(_) | Field::Flag(_)))
    }

    /// Whether any row rests on a sample of a player's answers.
    pub(super) fn is_sampled(&self) -> bool {
        self.column("samples")
            .is_some_and(|samples| self.rows.iter().any(|row| row[samples] != Field::Empty))
    }
}
