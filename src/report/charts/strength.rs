//! Each strategy's score against the time of its moves.
//!
//! Strong strategies crowd together, so the labels stand in a column, each with a line to its dot.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::drawing::{Area, BLUE, Drawn, GREY, INK, MARGIN, WIDTH, fitted, plain, svg};
use crate::kits::About;
use crate::study::bench::BenchRow;
use crate::text::{join, percent_to};
use crate::view::text::bench::time;

const LEFT: i32 = 52;
const RIGHT: i32 = 220;
const TOP: i32 = 88;
const LEAST_PLOT_HEIGHT: i32 = 280;
const BELOW_THE_PLOT: i32 = 56;
const LABELS_LEFT: i32 = 240;
const LABEL_HEIGHT: i32 = 19;
/// The time axis begins at 1 ns, and has a name at every thousandfold.
const TIME_NAMES: [&str; 5] = ["1 ns", "1 µs", "1 ms", "1 s", "1,000 s"];

struct Dot<'a> {
    label: &'a str,
    nanoseconds: f64,
    score: f64,
    is_exact: bool,
}

/// The ranges of the axes, and where they lie in the picture.
struct Axes {
    /// The time axis ends at 10 to this power of nanoseconds.
    powers_of_ten: i32,
    /// The score axis runs from this many tenths to 100%.
    lowest_tenth: i32,
    bottom: i32,
}

pub(in crate::report) fn strength_against_time(
    game: &About,
    rows: &[BenchRow],
) -> io::Result<String> {
    let mut dots = Vec::new();
    for row in rows {
        if let Some(figures) = row.figures()
            && let Some(score) = figures.score
        {
            let nanoseconds = figures.time.median.value;
            let is_exact = score.games.is_none();
            dots.push(Dot { label: &row.label, nanoseconds, score: score.mean, is_exact });
        }
    }
    dots.sort_by(|a, b| b.score.total_cmp(&a.score));

    let axes = Axes::around(&dots);
    let title = format!("{}: strength against time", game.title);
    let in_words = |dot: &Dot| {
        let verb = if dot.is_exact { "scores" } else { "scores about" };
        format!("{} {verb} {} in {}", dot.label, percent_to(1, dot.score), time(dot.nanoseconds))
    };
    let description = format!(
        "The score against {}, and the time of a move. {}",
        game.random,
        join(dots.iter().map(in_words), "; ")
    );
    svg((WIDTH, (axes.bottom + BELOW_THE_PLOT) as u32), [&title, &description], |area| {
        let measure = format!("Score against {}, over both seats", game.random);
        area.draw_text(&measure, &plain(HPos::Left), (MARGIN, 42))?;
        area.draw_text("A hollow dot is an estimate", &plain(HPos::Left), (MARGIN, 62))?;
        axes.draw(area)?;
        draw_dots(area, &axes, &dots)
    })
}

impl Axes {
    fn around(dots: &[Dot]) -> Self {
        let (mut powers_of_ten, mut lowest_tenth) = (6, 5);
        for dot in dots {
            powers_of_ten = powers_of_ten.max(libm::log10(dot.nanoseconds).ceil() as i32);
            lowest_tenth = lowest_tenth.min((10.0 * dot.score).floor() as i32);
        }
        let height = LEAST_PLOT_HEIGHT.max(LABEL_HEIGHT * dots.len() as i32);
        Self { powers_of_ten, lowest_tenth, bottom: TOP + height }
    }

    fn x(&self, power_of_ten: f64) -> i32 {
        let share = power_of_ten.max(0.0) / f64::from(self.powers_of_ten);
        LEFT + (share * f64::from(RIGHT - LEFT)).round() as i32
    }

    fn y(&self, score: f64) -> i32 {
        let share = (1.0 - score) * 10.0 / f64::from(10 - self.lowest_tenth);
        TOP + (share * f64::from(self.bottom - TOP)).round() as i32
    }

    fn draw(&self, area: &Area) -> Drawn {
        for tenth in self.lowest_tenth..=10 {
            let y = self.y(f64::from(tenth) / 10.0);
            area.draw(&PathElement::new([(LEFT, y), (RIGHT, y)], GREY))?;
            area.draw_text(&format!("{}%", 10 * tenth), &plain(HPos::Right), (LEFT - 8, y))?;
        }
        for power in 0..=self.powers_of_ten {
            let x = self.x(f64::from(power));
            area.draw(&PathElement::new([(x, TOP), (x, self.bottom)], GREY))?;
            if power % 3 == 0
                && let Some(name) = TIME_NAMES.get(power as usize / 3)
            {
                area.draw_text(name, &plain(HPos::Center), (x, self.bottom + 18))?;
            }
        }
        let caption = "Time of a move; each line is ten times more";
        area.draw_text(caption, &plain(HPos::Left), (LEFT, self.bottom + 40))
    }
}

/// The dots must be in order, from the highest down.
fn draw_dots(area: &Area, axes: &Axes, dots: &[Dot]) -> Drawn {
    let centre = |dot: &Dot| (axes.x(libm::log10(dot.nanoseconds)), axes.y(dot.score));
    let mut highest_free = TOP;
    let mut lines = Vec::new();
    for (index, dot) in dots.iter().enumerate() {
        // Level with its dot if it can be, but under the label before, and with room for the rest.
        let lowest_free = axes.bottom - LABEL_HEIGHT * (dots.len() - 1 - index) as i32;
        let y = axes.y(dot.score).clamp(highest_free, lowest_free);
        highest_free = y + LABEL_HEIGHT;
        lines.push([centre(dot), (LABELS_LEFT - 4, y)]);
        let label = fitted(dot.label, WIDTH as i32 - LABELS_LEFT);
        area.draw_text(&label, &plain(HPos::Left), (LABELS_LEFT, y))?;
    }
    // From left to right, so that a white ring breaks each line that only passes by a dot.
    lines.sort();
    for line in lines {
        area.draw(&Circle::new(line[0], 8, WHITE.filled()))?;
        area.draw(&PathElement::new(line, INK.mix(0.45)))?;
    }
    for dot in dots {
        area.draw(&Circle::new(centre(dot), 4, BLUE.filled()))?;
        if !dot.is_exact {
            area.draw(&Circle::new(centre(dot), 2, WHITE.filled()))?;
        }
    }
    Ok(())
}
