//! Stacked bars: across the chart for the shares of a whole, and upright for amounts by ply.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::{Axis, BELOW, Frame, draw_labels};
use super::drawing::{
    BLUE, Chart, GREY, LINE, MARGIN, ORANGE, WIDE, Words, ink_on, percent_in_chart, plain,
    text_width, wrapped, write_lines,
};
use super::legend::Legend;
use crate::text::join;

/// Dark, light and between, so that they also differ in grey.
const COLOURS: [RGBColor; 3] = [BLUE, GREY, ORANGE];
const THICKNESS: i32 = 24;
const PLOT_HEIGHT: i32 = 240;

pub(super) struct Bars<'a> {
    /// What each part of a bar stands for. One that no bar has is left out.
    pub parts: [&'a str; 3],
    /// What the lengths measure.
    pub measure: &'a str,
    /// Each with its label.
    pub bars: Vec<(String, [f64; 3])>,
}

impl Bars<'_> {
    fn legend(&self) -> (Legend, Vec<RGBColor>) {
        let used = Vec::from_iter(
            (0..3).filter(|&part| self.bars.iter().any(|(_, parts)| parts[part] > 0.0)),
        );
        (
            Legend::new(used.iter().map(|&part| self.parts[part]), WIDE),
            used.iter().map(|&part| COLOURS[part]).collect(),
        )
    }

    /// Each bar's parts add up to 1. Its label stands over it, so that it may be of any length.
    pub fn across(&self, words: Words) -> io::Result<Chart> {
        let (legend, colours) = self.legend();
        let (left, right) = (2 * MARGIN + 2, WIDE - 3 * MARGIN);
        let labels =
            Vec::from_iter(self.bars.iter().map(|(label, _)| wrapped(label, right - left)));
        let height_of = |lines: &Vec<String>| LINE * lines.len() as i32 + THICKNESS + 8;
        let frame = Frame {
            left,
            right,
            top: legend.height(),
            bottom: legend.height() + labels.iter().map(height_of).sum::<i32>(),
        };
        let x = |share: f64| left + (share * f64::from(right - left)).round() as i32;
        let in_words = |(label, parts): &(String, [f64; 3])| {
            format!("{label}: {}", join(parts.map(percent_in_chart), ", "))
        };
        let description =
            format!("{}. {}", join(self.parts, ", "), join(self.bars.iter().map(in_words), "; "));

        Chart::new(Words { description, ..words }, (WIDE, frame.bottom + BELOW), |area| {
            legend.draw_squares(area, &colours)?;
            let mut top = frame.top;
            for ((_, parts), lines) in self.bars.iter().zip(&labels) {
                write_lines(area, lines, (left, top + 4))?;
                top += height_of(lines);
                let (mut from, bottom) = (0.0, top - 2);
                for (&share, colour) in parts.iter().zip(COLOURS).filter(|(share, _)| **share > 0.0)
                {
                    let (figure, ends) = (percent_in_chart(share), [x(from), x(from + share)]);
                    area.draw(&Rectangle::new(
                        [(ends[0], bottom - THICKNESS), (ends[1], bottom)],
                        colour.filled(),
                    ))?;
                    if text_width(&figure) + 2 <= ends[1] - ends[0] {
                        let middle = ((ends[0] + ends[1]) / 2, bottom - THICKNESS / 2);
                        area.draw_text(
                            &figure,
                            &plain(HPos::Center).color(&ink_on(colour)),
                            middle,
                        )?;
                    }
                    from += share;
                }
            }
            let ticks =
                (0..=4).map(|quarter| (x(f64::from(quarter) / 4.0), format!("{}%", 25 * quarter)));
            draw_labels(area, frame, ticks.collect(), self.measure)
        })
    }

    /// The bars must be those of consecutive plies.
    pub fn by_ply(&self, words: Words, is_share: bool) -> io::Result<Chart> {
        let (legend, colours) = self.legend();
        let axis = Axis::around(
            self.bars.iter().map(|(_, parts)| parts.iter().sum()).chain([0.0]),
            is_share,
        );
        let top = legend.height() + 34;
        let frame =
            Frame { left: axis.width(), right: WIDE - 2 * MARGIN, top, bottom: top + PLOT_HEIGHT };
        let x = |bars: f64| {
            frame.left
                + (bars / self.bars.len() as f64 * f64::from(frame.right - frame.left)).round()
                    as i32
        };

        Chart::new(words, (WIDE, frame.bottom + BELOW), |area| {
            legend.draw_squares(area, &colours)?;
            axis.draw(area, frame, self.measure)?;
            let mut labels = Vec::new();
            for (index, (label, parts)) in self.bars.iter().enumerate() {
                let (at, mut from) = (index as f64, 0.0);
                let (left, right) = (x(at + 0.1), x(at + 0.9).max(x(at + 0.1) + 1));
                for (&amount, colour) in
                    parts.iter().zip(COLOURS).filter(|(amount, _)| **amount > 0.0)
                {
                    area.draw(&Rectangle::new(
                        [(left, axis.y(frame, from + amount)), (right, axis.y(frame, from))],
                        colour.filled(),
                    ))?;
                    from += amount;
                }
                labels.push((x(at + 0.5), label.clone()));
            }
            draw_labels(area, frame, labels, "ply: one move by one player")
        })
    }
}
