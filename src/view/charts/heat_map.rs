//! A grid of values, each as a colour and, where there is room, as a figure.
//!
//! With more columns they get narrower: their figures lose the decimal and then go, their names stand
//! on end, and at last only some of them are named.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::drawing::{
    Area, Chart, Drawn, LINE, MARGIN, WIDE, WIDTH, Words, fitted, ink_on, plain, text_width,
};
use crate::text::join;

const LEGEND_HEIGHT: i32 = 56;
const SHADES: usize = 11;
/// The room for a name in a chart that must fit a phone, and in any other.
const NAME_WIDTH: [i32; 2] = [124, 900];
/// A description lists no more values than this.
const MOST_DESCRIBED: usize = 81;

/// The axes of a grid of matchups.
pub(crate) const SEATS: [&str; 2] = ["moving first", "moving second"];

pub(crate) struct HeatMap<'a> {
    /// What the rows are, and what the columns.
    pub axes: [&'a str; 2],
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// Row by row. A cell with no value stays white.
    pub values: Vec<Vec<Option<f64>>>,
    /// The values that get the first colour and the last.
    pub range: [f64; 2],
    pub colours: &'a [RGBColor],
    /// Writes a value with so many decimals.
    pub figure: fn(usize, f64) -> String,
    /// Whether it keeps to the width of a phone, by shortening names. Otherwise it grows to hold them.
    pub is_narrow: bool,
}

/// Where the cells lie.
#[derive(Clone, Copy)]
struct Layout {
    left: i32,
    right: i32,
    top: i32,
    column_width: f64,
    row_height: i32,
    /// `None` if the cells have no room for figures.
    decimals: Option<usize>,
    has_upright_names: bool,
}

impl HeatMap<'_> {
    pub fn draw(&self, words: Words) -> io::Result<Chart> {
        let layout = self.layout();
        let (width, bottom) = (layout.right + MARGIN, layout.y(self.rows.len()));
        let cells = self.cells(&layout, words.height(width));
        let mut chart = Chart::new(
            Words { description: self.description(), ..words },
            (width, bottom + LEGEND_HEIGHT),
            |area| {
                self.draw_names(area, &layout)?;
                self.draw_figures(area, &layout)?;
                self.draw_legend(area, &layout)
            },
        )?;
        chart.shapes = cells;
        Ok(chart)
    }

    fn name(&self, label: &str) -> String {
        fitted(label, NAME_WIDTH[usize::from(!self.is_narrow)])
    }

    fn layout(&self) -> Layout {
        let widest = |labels: &[String]| {
            labels.iter().map(|label| text_width(&self.name(label))).max().unwrap_or(0)
        };
        let left = MARGIN + widest(&self.rows).max(text_width(self.axes[0]) + 20) + 6;
        let columns = self.columns.len() as i32;
        let right = if self.is_narrow {
            WIDTH as i32 - MARGIN
        } else {
            (left + (LINE * columns).clamp(360, 760)).max(WIDE - MARGIN)
        };
        let column_width = f64::from(right - left) / f64::from(columns);
        let fits = |decimals: &usize| {
            self.values.iter().flatten().flatten().all(|&value| {
                f64::from(text_width(&(self.figure)(*decimals, value)) + 2) <= column_width
            })
        };
        let decimals = [1, 0].into_iter().find(fits);
        let has_upright_names = f64::from(widest(&self.columns) + 8) > column_width;
        let top = 32 + if has_upright_names { widest(&self.columns) } else { 16 };
        let row_height = if decimals.is_some() && self.rows.len() <= 12 { 32 } else { LINE };
        Layout { left, right, top, column_width, row_height, decimals, has_upright_names }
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
    fn cells(&self, layout: &Layout, words_height: i32) -> String {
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
        let Layout { left, column_width, row_height, .. } = layout;
        let place = format!(
            "translate({left} {}) scale({column_width:.4} {row_height})",
            words_height + layout.y(0) + row_height / 2
        );
        let mut group = format!("<g transform=\"{place}\" shape-rendering=\"crispEdges\">\n");
        for (shade, path) in strokes.iter().enumerate().filter(|(_, path)| !path.is_empty()) {
            let RGBColor(red, green, blue) = self.colour(shade);
            group += &format!("<path stroke=\"#{red:02x}{green:02x}{blue:02x}\" d=\"{path}\"/>\n");
        }
        group + "</g>\n"
    }

    fn draw_names(&self, area: &Area, layout: &Layout) -> Drawn {
        for (name, arrow, place) in
            [(self.axes[0], "↓", (MARGIN, layout.top - 12)), (self.axes[1], "→", (layout.left, 12))]
        {
            if !name.is_empty() {
                area.draw_text(&format!("{name} {arrow}"), &plain(HPos::Left), place)?;
            }
        }
        let named_every = (17.0 / layout.column_width).ceil() as usize;
        for (column, label) in self.columns.iter().enumerate().step_by(named_every) {
            if layout.has_upright_names {
                let upright = plain(HPos::Left).transform(FontTransform::Rotate270);
                area.draw_text(
                    &self.name(label),
                    &upright,
                    (layout.middle(column), layout.top - 6),
                )?;
            } else {
                area.draw_text(
                    &self.name(label),
                    &plain(HPos::Center),
                    (layout.middle(column), layout.top - 12),
                )?;
            }
        }
        for (row, label) in self.rows.iter().enumerate() {
            area.draw_text(
                &self.name(label),
                &plain(HPos::Left),
                (MARGIN, layout.y(row) + layout.row_height / 2),
            )?;
        }
        Ok(())
    }

    fn draw_figures(&self, area: &Area, layout: &Layout) -> Drawn {
        let Some(decimals) = layout.decimals else { return Ok(()) };
        for (row, values) in self.values.iter().enumerate() {
            for (column, value) in values.iter().enumerate() {
                let Some(value) = *value else { continue };
                let ink = ink_on(self.colour(self.shade(value)));
                let middle = (layout.middle(column), layout.y(row) + layout.row_height / 2);
                area.draw_text(
                    &(self.figure)(decimals, value),
                    &plain(HPos::Center).color(&ink),
                    middle,
                )?;
            }
        }
        Ok(())
    }

    fn draw_legend(&self, area: &Area, layout: &Layout) -> Drawn {
        let (top, Layout { left, right, .. }) = (layout.y(self.rows.len()) + 14, *layout);
        let edge = |shade: usize| left + (right - left) * shade as i32 / SHADES as i32;
        for shade in 0..SHADES {
            let corners = [(edge(shade), top), (edge(shade + 1), top + 12)];
            area.draw(&Rectangle::new(corners, self.colour(shade).filled()))?;
        }
        let [low, high] = self.range.map(|value| (self.figure)(0, value));
        area.draw_text(&low, &plain(HPos::Left), (left, top + 25))?;
        area.draw_text(&high, &plain(HPos::Right), (right, top + 25))
    }

    fn description(&self) -> String {
        let axes = format!("Rows: {}. Columns: {}.", self.axes[0], self.axes[1]);
        if self.rows.len() * self.columns.len() > MOST_DESCRIBED {
            return axes + " The same result as CSV has the figures.";
        }
        let mut cells = Vec::new();
        for (row, values) in self.rows.iter().zip(&self.values) {
            for (column, value) in self.columns.iter().zip(values) {
                cells.extend(
                    value.map(|value| format!("{row} v {column}: {}", (self.figure)(1, value))),
                );
            }
        }
        format!("{axes} {}.", join(cells, "; "))
    }
}

impl Layout {
    /// The top of a row.
    fn y(&self, row: usize) -> i32 {
        self.top + self.row_height * row as i32
    }

    fn middle(&self, column: usize) -> i32 {
        self.left + ((column as f64 + 0.5) * self.column_width).round() as i32
    }
}
