//! A value for each ordered pair of players, with the first mover in the rows.
//!
//! The width is fixed, so that the text stays readable on a phone. With more players the columns
//! get narrower: their figures lose the decimal and then go, and their names give way to numbers.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::drawing::{Area, Drawn, INK, MARGIN, WIDTH, fitted, plain, svg_over, text_width};
use crate::text::join;

const LEFT: i32 = 140;
const RIGHT: i32 = WIDTH as i32 - MARGIN;
const NAME_WIDTH: i32 = LEFT - MARGIN - 6;
const LEGEND_HEIGHT: i32 = 56;
const SHADES: usize = 11;

/// The most columns that have room for each thing.
const MOST_WITH_A_DECIMAL: usize = 6;
const MOST_WITH_FIGURES: usize = 9;
const MOST_WITH_NAMES: usize = 15;

pub(super) struct HeatMap<'a> {
    pub title: String,
    pub labels: Vec<&'a str>,
    /// Row by row. A cell with no value stays white.
    pub values: Vec<Vec<Option<f64>>>,
    /// The values that get the first colour and the last.
    pub range: [f64; 2],
    pub colours: &'a [RGBColor],
    /// Writes a value with so many decimals.
    pub figure: fn(usize, f64) -> String,
}

impl HeatMap<'_> {
    pub fn draw(&self) -> io::Result<String> {
        let size = (WIDTH, (self.y(self.players()) + LEGEND_HEIGHT) as u32);
        svg_over(&self.cells(), size, [&self.title, &self.description()], |area| {
            self.draw_names(area)?;
            self.draw_figures(area)?;
            self.draw_legend(area)
        })
    }

    fn players(&self) -> usize {
        self.labels.len()
    }

    fn has_named_columns(&self) -> bool {
        self.players() <= MOST_WITH_NAMES
    }

    fn row_height(&self) -> i32 {
        if self.players() <= MOST_WITH_FIGURES { 32 } else { 18 }
    }

    fn column_width(&self) -> f64 {
        f64::from(RIGHT - LEFT) / self.players() as f64
    }

    /// Whether the columns are too narrow for their names, unless those stand on end.
    fn has_upright_names(&self) -> bool {
        self.has_named_columns() && f64::from(self.widest_name() + 8) > self.column_width()
    }

    fn widest_name(&self) -> i32 {
        self.labels.iter().map(|label| text_width(label).min(NAME_WIDTH)).max().unwrap_or(0)
    }

    /// The top of a row.
    fn y(&self, row: usize) -> i32 {
        let names = if self.has_upright_names() { self.widest_name() } else { 16 };
        64 + names + self.row_height() * row as i32
    }

    fn middle_of_column(&self, column: usize) -> i32 {
        LEFT + ((column as f64 + 0.5) * self.column_width()).round() as i32
    }

    fn shade(&self, value: f64) -> usize {
        let [low, high] = self.range;
        ((value - low) / (high - low) * (SHADES - 1) as f64).round() as usize
    }

    fn colour(&self, shade: usize) -> RGBColor {
        let along = (shade * (self.colours.len() - 1)) as f64 / (SHADES - 1) as f64;
        let (from, to) = (self.colours[along as usize], self.colours[along.ceil() as usize]);
        let mix = |from: u8, to: u8| {
            (f64::from(from) + (f64::from(to) - f64::from(from)) * along.fract()).round() as u8
        };
        RGBColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
    }

    /// One path for each shade, with a stroke for each run of cells. A rectangle for each cell
    /// would take a megabyte for a hundred players.
    fn cells(&self) -> String {
        let mut strokes = vec![String::new(); SHADES];
        for (row, values) in self.values.iter().enumerate() {
            let shades: Vec<_> = values.iter().map(|&value| Some(self.shade(value?))).collect();
            let mut column = 0;
            for run in shades.chunk_by(|a, b| a == b) {
                if let Some(shade) = run[0] {
                    strokes[shade] += &format!("M{column} {row}h{}", run.len());
                }
                column += run.len();
            }
        }
        let (width, height) = (self.column_width(), self.row_height());
        let place =
            format!("translate({LEFT} {}) scale({width:.4} {height})", self.y(0) + height / 2);
        let mut group = format!("<g transform=\"{place}\" shape-rendering=\"crispEdges\">\n");
        for (shade, path) in strokes.iter().enumerate().filter(|(_, path)| !path.is_empty()) {
            let RGBColor(red, green, blue) = self.colour(shade);
            group += &format!("<path stroke=\"#{red:02x}{green:02x}{blue:02x}\" d=\"{path}\"/>\n");
        }
        group + "</g>\n"
    }

    fn draw_names(&self, area: &Area) -> Drawn {
        let top = self.y(0);
        area.draw_text("moving first ↓", &plain(HPos::Left), (MARGIN, top - 12))?;
        let columns = if self.has_named_columns() { "" } else { ", by row number" };
        area.draw_text(&format!("moving second{columns} →"), &plain(HPos::Left), (LEFT, 44))?;
        let numbered_every = 5 * self.players().div_ceil(35);
        for (index, label) in self.labels.iter().enumerate() {
            let (number, x) = (index + 1, self.middle_of_column(index));
            let mut name = fitted(label, NAME_WIDTH);
            if self.has_upright_names() {
                let upright = plain(HPos::Left).transform(FontTransform::Rotate270);
                area.draw_text(&name, &upright, (x, top - 6))?;
            } else if self.has_named_columns() {
                area.draw_text(&name, &plain(HPos::Center), (x, top - 12))?;
            } else {
                let prefix = format!("{number} ");
                name = prefix.clone() + &fitted(label, NAME_WIDTH - text_width(&prefix));
                if number % numbered_every == 0 && x + text_width(&prefix) / 2 < WIDTH as i32 {
                    area.draw_text(&number.to_string(), &plain(HPos::Center), (x, top - 12))?;
                }
            }
            let y = self.y(index) + self.row_height() / 2;
            area.draw_text(&name, &plain(HPos::Left), (MARGIN, y))?;
        }
        Ok(())
    }

    fn draw_figures(&self, area: &Area) -> Drawn {
        if self.players() > MOST_WITH_FIGURES {
            return Ok(());
        }
        let decimals = if self.players() <= MOST_WITH_A_DECIMAL { 1 } else { 0 };
        for (row, values) in self.values.iter().enumerate() {
            for (column, value) in values.iter().enumerate() {
                let Some(value) = *value else { continue };
                let ink = ink_on(self.colour(self.shade(value)));
                let middle = (self.middle_of_column(column), self.y(row) + self.row_height() / 2);
                let figure = (self.figure)(decimals, value);
                area.draw_text(&figure, &plain(HPos::Center).color(&ink), middle)?;
            }
        }
        Ok(())
    }

    fn draw_legend(&self, area: &Area) -> Drawn {
        let top = self.y(self.players()) + 14;
        let edge = |shade: usize| LEFT + (RIGHT - LEFT) * shade as i32 / SHADES as i32;
        for shade in 0..SHADES {
            let corners = [(edge(shade), top), (edge(shade + 1), top + 12)];
            area.draw(&Rectangle::new(corners, self.colour(shade).filled()))?;
        }
        let [low, high] = self.range.map(|value| (self.figure)(0, value));
        area.draw_text(&low, &plain(HPos::Left), (LEFT, top + 25))?;
        area.draw_text(&high, &plain(HPos::Right), (RIGHT, top + 25))
    }

    fn description(&self) -> String {
        if self.players() > MOST_WITH_FIGURES {
            return "A row for each first mover, and a column for each second. The CSV file of the \
                    same name has the figures."
                .to_owned();
        }
        let mut pairs = Vec::new();
        for (first, values) in self.labels.iter().zip(&self.values) {
            for (second, value) in self.labels.iter().zip(values) {
                pairs.extend(
                    value.map(|value| format!("{first} v {second}: {}", (self.figure)(1, value))),
                );
            }
        }
        join(pairs, "; ") + "."
    }
}

/// White on a dark colour, and black on a light one.
fn ink_on(RGBColor(red, green, blue): RGBColor) -> RGBColor {
    let brightness = 0.3 * f64::from(red) + 0.6 * f64::from(green) + 0.1 * f64::from(blue);
    if brightness < 120.0 { WHITE } else { INK }
}
