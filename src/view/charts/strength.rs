//! Each strategy's score against the time of its moves.
//!
//! Strong strategies crowd together, so each gets a row of its own, the strongest first: a bar for its
//! score, and a dot for its time.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::drawing::{
    BLUE, Chart, GREY, INK, LINE, MARGIN, ORANGE, PALE, WIDTH, Words, percent_in_chart, plain,
    wrapped, write_lines,
};
use crate::kits::About;
use crate::study::bench::BenchRow;
use crate::text::join;
use crate::view::text::bench::time;

/// Where the bars of the scores begin and end, and the axis of the times.
const SCORES: [i32; 2] = [MARGIN, 120];
const TIMES: [i32; 2] = [200, 320];
const HEAD: i32 = 28;
const THICKNESS: i32 = 14;

struct Strength<'a> {
    label: &'a str,
    nanoseconds: f64,
    score: Option<f64>,
    /// The score, as it is written.
    figure: String,
}

pub(crate) fn strength_against_time(game: &About, rows: &[BenchRow]) -> io::Result<Chart> {
    let mut all = Vec::new();
    for row in rows {
        let Some(figures) = row.figures() else { continue };
        let figure = figures.score.map_or("–".to_owned(), |score| {
            format!(
                "{}{}",
                if score.games.is_some() { "≈" } else { "" },
                percent_in_chart(score.mean)
            )
        });
        all.push(Strength {
            label: &row.label,
            nanoseconds: figures.time.median.value,
            score: figures.score.map(|score| score.mean),
            figure,
        });
    }
    all.sort_by(|a, b| b.score.unwrap_or(0.0).total_cmp(&a.score.unwrap_or(0.0)));

    // The time axis runs from 1 ns to 10 to this power.
    let powers =
        all.iter().map(|one| libm::log10(one.nanoseconds).ceil() as i32).max().unwrap_or(0).max(3);
    let along = |[left, right]: [i32; 2], share: f64| {
        left + (share.max(0.0) * f64::from(right - left)).round() as i32
    };
    let labels =
        Vec::from_iter(all.iter().map(|one| wrapped(one.label, WIDTH as i32 - 2 * MARGIN)));
    let height_of = |lines: &Vec<String>| LINE * lines.len() as i32 + THICKNESS + 12;

    let subtitle = format!(
        "Scores are against {}, over both seats; ≈ is an estimate. Each tick is ten times more time, from 1 ns.",
        game.random
    );
    let description = join(
        all.iter()
            .map(|one| format!("{} scores {} in {}", one.label, one.figure, time(one.nanoseconds))),
        "; ",
    );
    let words = Words {
        description,
        ..Words::new(format!("{}: strength against time", game.title), subtitle)
    };
    Chart::new(
        words,
        (WIDTH as i32, HEAD + labels.iter().map(height_of).sum::<i32>() + MARGIN),
        |area| {
            area.draw_text("score, of 100%", &plain(HPos::Left), (SCORES[0], HEAD / 2 + 2))?;
            area.draw_text("time of a move", &plain(HPos::Left), (TIMES[0], HEAD / 2 + 2))?;
            let mut top = HEAD;
            for (one, lines) in all.iter().zip(&labels) {
                area.draw(&PathElement::new([(MARGIN, top), (WIDTH as i32 - MARGIN, top)], GREY))?;
                write_lines(area, lines, (MARGIN, top + 3))?;
                top += height_of(lines);
                let y = top - 6 - THICKNESS / 2;
                for (share, colour) in [(1.0, PALE), (one.score.unwrap_or(0.0), BLUE)] {
                    area.draw(&Rectangle::new(
                        [(SCORES[0], y - THICKNESS / 2), (along(SCORES, share), y + THICKNESS / 2)],
                        colour.filled(),
                    ))?;
                }
                area.draw_text(&one.figure, &plain(HPos::Left), (SCORES[1] + 6, y))?;
                area.draw(&PathElement::new([(TIMES[0], y), (TIMES[1], y)], INK.mix(0.4)))?;
                for power in 0..=powers {
                    let x = along(TIMES, f64::from(power) / f64::from(powers));
                    area.draw(&PathElement::new([(x, y - 3), (x, y + 3)], INK.mix(0.4)))?;
                }
                area.draw(&Circle::new(
                    (along(TIMES, libm::log10(one.nanoseconds) / f64::from(powers)), y),
                    5,
                    ORANGE.filled(),
                ))?;
                area.draw_text(&time(one.nanoseconds), &plain(HPos::Left), (TIMES[1] + 10, y))?;
            }
            Ok(())
        },
    )
}
