//! An axis for amounts, with round numbers on it.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::drawing::{Area, Drawn, GREY, MARGIN, plain, text_width};
use crate::text::grouped;

pub(super) struct Axis {
    pub low: f64,
    pub high: f64,
    step: f64,
    is_share: bool,
}

/// Where a plot lies in a chart.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

impl Axis {
    /// One that holds all these values. Shares are written in percent.
    pub fn around(values: impl Iterator<Item = f64>, is_share: bool) -> Self {
        let (mut low, mut high) = values.fold((f64::MAX, 0.0), |(low, high): (f64, f64), value| {
            (low.min(value), high.max(value))
        });
        if high - low < 1e-6 {
            (low, high) = (0.0, high.max(1.0));
        }
        let least = ((high - low) / 6.0).max(if is_share { 0.0 } else { 1.0 });
        let power = libm::pow(10.0, libm::log10(least).floor());
        let step = [1.0, 2.0, 5.0]
            .map(|times| times * power)
            .into_iter()
            .find(|&step| step >= least)
            .unwrap_or(10.0 * power);
        Self {
            low: (low / step + 1e-9).floor() * step,
            high: (high / step - 1e-9).ceil() * step,
            step,
            is_share,
        }
    }

    fn ticks(&self) -> Vec<(f64, String)> {
        let decimals = (-libm::log10(self.step * 100.0) - 1e-9).ceil().max(0.0) as usize;
        let label = |value: f64| {
            if self.is_share {
                format!("{:.decimals$}%", 100.0 * value)
            } else {
                grouped(value.round() as u64)
            }
        };
        let values = (0..=((self.high - self.low) / self.step).round() as u32)
            .map(|index| self.low + self.step * f64::from(index));
        values.map(|value| (value, label(value))).collect()
    }

    /// The room that its labels need on the left.
    pub fn width(&self) -> i32 {
        MARGIN + self.ticks().iter().map(|(_, label)| text_width(label)).max().unwrap_or(0) + 10
    }

    pub fn y(&self, frame: Frame, value: f64) -> i32 {
        frame.bottom
            - ((value - self.low) / (self.high - self.low) * f64::from(frame.bottom - frame.top))
                .round() as i32
    }

    /// As the vertical axis, with its name above it.
    pub fn draw(&self, area: &Area, frame: Frame, name: &str) -> Drawn {
        area.draw_text(&format!("↑ {name}"), &plain(HPos::Left), (MARGIN, frame.top - 22))?;
        for (value, label) in self.ticks() {
            let y = self.y(frame, value);
            area.draw(&PathElement::new([(frame.left, y), (frame.right, y)], GREY))?;
            area.draw_text(&label, &plain(HPos::Right), (frame.left - 8, y))?;
        }
        Ok(())
    }
}

/// The room under a plot for [`draw_labels`].
pub(super) const BELOW: i32 = 56;

/// The horizontal axis: as many of the labels as have room, each at its place, and then its name.
pub(super) fn draw_labels(
    area: &Area,
    frame: Frame,
    mut labels: Vec<(i32, String)>,
    name: &str,
) -> Drawn {
    labels.sort();
    let widest = labels.iter().map(|(_, label)| text_width(label)).max().unwrap_or(0);
    let mut free_from = i32::MIN;
    for (x, label) in labels {
        if x >= free_from {
            area.draw(&PathElement::new([(x, frame.bottom), (x, frame.bottom + 5)], GREY))?;
            area.draw_text(&label, &plain(HPos::Center), (x, frame.bottom + 17))?;
            free_from = x + widest + 12;
        }
    }
    area.draw_text(name, &plain(HPos::Center), ((frame.left + frame.right) / 2, frame.bottom + 39))
}
