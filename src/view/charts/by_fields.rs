//! The chart of rows that differ in a varied name, a heap or a matchup. It needs only their fields.

use std::collections::HashMap;
use std::io;

use super::bars::Bars;
use super::drawing::{BLUE, Chart, ORANGE, PALE, WIDE, Words, percent_figure, text_width};
use super::heat_map::HeatMap;
use super::lines::{COLOURS, Line, Lines, Point, as_numbers};
use crate::text::join;
use crate::view::brief::is_share;
use crate::view::columns::Field;
use crate::view::sheet::Sheet;

/// More matchups than this are drawn as lines.
const MOST_BARS: usize = 30;
/// The fields of the outcomes, as shares of games.
const OUTCOMES: [(&str, &str); 3] =
    [("first_win_rate", "first wins"), ("draw_rate", "draws"), ("second_win_rate", "second wins")];

/// Nothing, if such rows have no figure to draw.
pub(in crate::view) fn of_sheet(sheet: &Sheet) -> io::Result<Option<Chart>> {
    let Some((field, name)) = sheet.brief.measure else { return Ok(None) };
    let Some(measure) = sheet
        .column(field)
        .filter(|&column| sheet.rows.iter().any(|row| number(&row[column]).is_some()))
    else {
        return Ok(None);
    };
    let mut keys = Vec::from_iter((0..sheet.varied).chain(sheet.telling_keys()));
    let has_outcomes = field == OUTCOMES[0].0;
    let by_heap = sheet.column("heap").filter(|heap| keys.contains(heap));
    if has_outcomes && sheet.varied == 0 && by_heap.is_none() && sheet.rows.len() <= MOST_BARS {
        return matchups(sheet, &keys).map(Some);
    }

    // The horizontal axis gets the numbers that take the most values.
    let rank = |&key: &usize| {
        let (labels, _) = distinct(sheet, &[key]);
        (as_numbers(&labels).is_some(), labels.len())
    };
    let Some(across) = keys.iter().copied().rev().max_by_key(rank) else { return Ok(None) };
    keys.retain(|&key| key != across);
    let plot = Plot { sheet, across, others: keys };
    plot.draw(measure, name, has_outcomes).map(Some)
}

fn number(field: &Field) -> Option<f64> {
    match field {
        Field::Rate(rate) => Some(*rate),
        Field::Whole(digits) => digits.parse().ok(),
        Field::Text(value) => ["loss", "draw", "win"]
            .iter()
            .position(|known| known == value)
            .map(|index| index as f64 / 2.0),
        _ => None,
    }
}

/// What some fields of a row say: `p = 10%, moving first`, or `smart v dumb`.
fn label(sheet: &Sheet, row: &[Field], keys: &[usize]) -> String {
    let mut text = String::new();
    for &key in keys {
        let (name, value) = (sheet.header[key].name.as_str(), sheet.cell(row, key));
        if !text.is_empty() {
            text += if name == "second"
                && sheet.column("first").is_some_and(|first| keys.contains(&first))
            {
                " v "
            } else {
                ", "
            };
        }
        text += &match name {
            _ if key < sheet.varied => format!("{name} = {value}"),
            "first" | "second" | "strategy" | "mode" => value,
            "seat" => format!("moving {value}"),
            _ => format!("{name} {value}"),
        };
    }
    text
}

/// The different things that some fields say, in order, and for each row the index of its own.
fn distinct(sheet: &Sheet, keys: &[usize]) -> (Vec<String>, Vec<usize>) {
    let (mut labels, mut known, mut indexes) = (Vec::new(), HashMap::new(), Vec::new());
    for row in &sheet.rows {
        let text = if let &[only] = keys { sheet.cell(row, only) } else { label(sheet, row, keys) };
        indexes.push(*known.entry(text.clone()).or_insert_with(|| {
            labels.push(text);
            labels.len() - 1
        }));
    }
    (labels, indexes)
}

fn subtitle(sheet: &Sheet) -> String {
    let source = match sheet
        .column("games")
        .and_then(|games| Some(sheet.cell(sheet.rows.first()?, games)))
    {
        _ if sheet.is_sampled() => ". From samples of a player's answers".to_owned(),
        Some(games) if sheet.column("first_wins").is_some() => format!(". From {games} games each"),
        _ => String::new(),
    };
    sheet.common() + &source
}

fn matchups(sheet: &Sheet, keys: &[usize]) -> io::Result<Chart> {
    let rate = |row: &[Field], field| {
        sheet.column(field).and_then(|column| number(&row[column])).unwrap_or(0.0)
    };
    let bars = sheet
        .rows
        .iter()
        .map(|row| (label(sheet, row, keys), OUTCOMES.map(|(field, _)| rate(row, field))));
    let title = if keys.iter().any(|&key| sheet.header[key].name == "move") {
        "How games end, by the first move"
    } else {
        "How games end"
    };
    Bars { parts: OUTCOMES.map(|(_, name)| name), measure: "share of games", bars: bars.collect() }
        .across(Words::new(title, subtitle(sheet)))
}

struct Plot<'a> {
    sheet: &'a Sheet,
    /// The field on the horizontal axis.
    across: usize,
    /// The fields that tell the lines apart.
    others: Vec<usize>,
}

impl Plot<'_> {
    fn draw(&self, measure: usize, name: &str, has_outcomes: bool) -> io::Result<Chart> {
        let sheet = self.sheet;
        let ((xs, x_of), (series, series_of)) =
            (distinct(sheet, &[self.across]), distinct(sheet, &self.others));
        let (field, x_name) =
            (sheet.header[measure].name.as_str(), sheet.header[self.across].name.clone());
        let widest = xs.iter().map(|label| text_width(label)).max().unwrap_or(0);
        let fits_an_axis = if as_numbers(&xs).is_some() {
            widest < 120
        } else {
            (widest + 16) * xs.len() as i32 <= WIDE - 160
        };
        let by = join(
            [self.across].iter().chain(&self.others).map(|&key| &sheet.header[key].name),
            " and ",
        );
        let words = |what: &str| {
            Words::new(
                format!("{}{}, by {by}", what[..1].to_uppercase(), &what[1..]),
                subtitle(sheet),
            )
        };

        if has_outcomes && !fits_an_axis && sheet.rows.len() <= MOST_BARS {
            return matchups(sheet, &[&[self.across], &self.others[..]].concat());
        }
        if field == "value" || series.len() > COLOURS.len() || !fits_an_axis {
            let other_name = join(self.others.iter().map(|&key| &sheet.header[key].name), ", ");
            let mut sides = [(series, series_of, other_name), (xs, x_of, x_name)];
            if !fits_an_axis {
                sides.reverse();
            }
            let name = if is_share(field) { format!("{name} in percent") } else { name.to_owned() };
            return self.heat_map(measure, sides, words(&name));
        }

        let line = |name: String, measure: usize, wanted: usize| {
            let rows =
                sheet.rows.iter().enumerate().filter(|(index, _)| series_of[*index] == wanted);
            Line {
                name,
                points: rows
                    .filter_map(|(index, row)| self.point(row, measure, x_of[index]))
                    .collect(),
            }
        };
        let (mut lines, mut y_name) = (Vec::new(), name);
        if has_outcomes && series.len() == 1 {
            y_name = "share of games";
            lines.extend(
                OUTCOMES.iter().filter_map(|(field, name)| {
                    Some(line(name.to_string(), sheet.column(field)?, 0))
                }),
            );
            lines.retain(|line| {
                line.name != "draws" || line.points.iter().any(|point| point.y > 0.0)
            });
        } else {
            for index in 0..series.len() {
                let first_row =
                    &sheet.rows[series_of.iter().position(|&own| own == index).unwrap_or(0)];
                let own_name = if self.others.is_empty() {
                    name.to_owned()
                } else {
                    label(sheet, first_row, &self.others)
                };
                lines.push(line(own_name, measure, index));
            }
        }
        let mut words = words(if y_name == name { name } else { "how games end" });
        if lines.iter().flat_map(|line| &line.points).any(|point| point.interval.is_some()) {
            words.subtitle += ". Bands are 95% intervals";
        }
        Lines { xs, x_name, y_name: y_name.to_owned(), is_share: is_share(field), lines }
            .draw(words)
    }

    fn point(&self, row: &[Field], measure: usize, x: usize) -> Option<Point> {
        let stem = self.sheet.header[measure].name.trim_end_matches("_rate");
        let end = |ending: &str| number(&row[self.sheet.column(&format!("{stem}_{ending}"))?]);
        Some(Point {
            x,
            y: number(&row[measure])?,
            interval: end("low").zip(end("high")).map(Into::into),
        })
    }

    /// Each side has its labels, the label of each row of the sheet, and its name.
    fn heat_map(
        &self,
        measure: usize,
        sides: [(Vec<String>, Vec<usize>, String); 2],
        words: Words,
    ) -> io::Result<Chart> {
        let [(rows, row_of, row_name), (columns, column_of, column_name)] = sides;
        let mut values = vec![vec![None; columns.len()]; rows.len()];
        for (index, row) in self.sheet.rows.iter().enumerate() {
            values[row_of[index]][column_of[index]] = number(&row[measure]);
        }
        let most = values.iter().flatten().flatten().copied().fold(1.0, f64::max);
        let mut map = HeatMap {
            axes: [&row_name, &column_name],
            rows,
            columns,
            values,
            range: [0.0, most],
            colours: &[PALE, BLUE],
            figure: |_, amount| format!("{amount:.0}"),
            is_narrow: false,
        };
        match self.sheet.header[measure].name.as_str() {
            "value" => {
                map.colours = &[ORANGE, PALE, BLUE];
                map.figure = |_, value| ["loss", "draw", "win"][(2.0 * value) as usize].to_owned();
            }
            field if is_share(field) => map.figure = percent_figure,
            _ => {}
        }
        map.draw(words)
    }
}
