//! What the page shows of the time that moves take.

use std::io;

use crate::kits::About;
use crate::study::bench::BenchRow;
use crate::view::charts::strength_against_time;
use crate::view::text::bench::{best_moves, fastest_first, remarks, score, time};

/// What the page shows of one game's times.
pub(super) struct TimesSection {
    pub title: &'static str,
    pub chart: String,
    pub rows: Vec<TimesRow>,
    pub remarks: String,
}

pub(super) struct TimesRow {
    pub label: String,
    pub time: String,
    pub setup: String,
    pub best_moves: String,
    pub score: String,
}

impl TimesSection {
    pub fn new(game: &'static About, measured: &[BenchRow]) -> io::Result<Self> {
        let mut rows = Vec::new();
        for (label, figures) in fastest_first(measured) {
            rows.push(TimesRow {
                label: label.to_owned(),
                time: time(figures.time.median.value),
                setup: time(figures.setup.as_nanos() as f64),
                best_moves: best_moves(figures),
                score: score(figures),
            });
        }
        let chart = strength_against_time(game, measured)?.to_string();
        Ok(Self { title: game.title, chart, rows, remarks: remarks(measured) })
    }
}
