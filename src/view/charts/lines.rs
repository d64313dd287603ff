//! Lines over one axis. Each has a mark of its own shape, so that they stay apart in grey print.

use std::io;

use plotters::prelude::*;

use super::axis::{Axis, BELOW, Frame, draw_labels};
use super::drawing::{Area, BLUE, Chart, Drawn, INK, ORANGE, WIDE, Words, text_width};
use super::legend::Legend;

/// From Okabe and Ito's palette.
pub(super) const COLOURS: [RGBColor; 6] = [
    BLUE,
    ORANGE,
    INK,
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0x56, 0xb4, 0xe9),
];
const PLOT_HEIGHT: i32 = 260;
/// A line with more points has a mark only at some.
const MOST_MARKS: usize = 24;

pub(super) struct Lines {
    /// Each value on the horizontal axis. Numbers stand to scale, and words evenly.
    pub xs: Vec<String>,
    pub x_name: String,
    pub y_name: String,
    pub is_share: bool,
    pub lines: Vec<Line>,
}

pub(super) struct Line {
    pub name: String,
    pub points: Vec<Point>,
}

pub(super) struct Point {
    /// An index into [`Lines::xs`].
    pub x: usize,
    pub y: f64,
    pub interval: Option<[f64; 2]>,
}

/// The numbers that some labels spell, if they all do.
pub(super) fn as_numbers(labels: &[String]) -> Option<Vec<f64>> {
    labels
        .iter()
        .map(|label| {
            label
                .trim_end_matches('%')
                .replace(',', "")
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite())
        })
        .collect()
}

impl Lines {
    pub fn draw(mut self, words: Words) -> io::Result<Chart> {
        let places = as_numbers(&self.xs)
            .unwrap_or_else(|| (0..self.xs.len()).map(|index| index as f64).collect());
        for line in &mut self.lines {
            line.points.sort_by(|a, b| places[a.x].total_cmp(&places[b.x]));
        }
        let points = self.lines.iter().flat_map(|line| &line.points);
        let axis = Axis::around(
            points.flat_map(|point| point.interval.unwrap_or([point.y; 2])),
            self.is_share,
        );
        let legend = Legend::new(self.lines.iter().map(|line| line.name.as_str()), WIDE);
        let top = legend.height() + 34;
        let frame = Frame { left: axis.width(), right: WIDE - 12, top, bottom: top + PLOT_HEIGHT };

        let inset = self.xs.iter().map(|label| text_width(label) / 2).max().unwrap_or(0).max(8);
        let (least, most) = (
            places.iter().copied().fold(f64::MAX, f64::min),
            places.iter().copied().fold(f64::MIN, f64::max),
        );
        let share = |index: usize| {
            if most > least { (places[index] - least) / (most - least) } else { 0.5 }
        };
        let x = |index| {
            frame.left
                + inset
                + (share(index) * f64::from(frame.right - frame.left - 2 * inset)).round() as i32
        };

        Chart::new(words, (WIDE, frame.bottom + BELOW), |area| {
            legend.draw(area, |index, middle| draw_mark(area, index, middle))?;
            axis.draw(area, frame, &self.y_name)?;
            draw_labels(
                area,
                frame,
                self.xs
                    .iter()
                    .enumerate()
                    .map(|(index, label)| (x(index), label.clone()))
                    .collect(),
                &self.x_name,
            )?;
            for (index, line) in self.lines.iter().enumerate() {
                let edge = |end: usize| {
                    line.points
                        .iter()
                        .filter_map(move |point| Some((point.x, point.interval?[end])))
                };
                let band = Vec::from_iter(
                    edge(0).chain(edge(1).rev()).map(|(at, y)| (x(at), axis.y(frame, y))),
                );
                area.draw(&Polygon::new(band, COLOURS[index].mix(0.25)))?;
                let path = Vec::from_iter(
                    line.points.iter().map(|point| (x(point.x), axis.y(frame, point.y))),
                );
                area.draw(&PathElement::new(path.clone(), COLOURS[index].stroke_width(2)))?;
                for &middle in path.iter().step_by(path.len().div_ceil(MOST_MARKS).max(1)) {
                    draw_mark(area, index, middle)?;
                }
            }
            Ok(())
        })
    }
}

/// A dot, a square or a triangle: filled for the first three lines, and hollow for the next.
fn draw_mark(area: &Area, line: usize, (x, y): (i32, i32)) -> Drawn {
    let shape = |size: i32, colour: RGBColor| match line % 3 {
        0 => area.draw(&Circle::new((x, y), size, colour.filled())),
        1 => area
            .draw(&Rectangle::new([(x - size, y - size), (x + size, y + size)], colour.filled())),
        _ => area.draw(&TriangleMarker::new((x, y), size + 1, colour.filled())),
    };
    if line < 3 {
        return shape(4, COLOURS[line]);
    }
    shape(5, COLOURS[line])?;
    shape(3, WHITE)
}
