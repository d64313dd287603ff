//! A strategy's wins as more of its moves are random: a line for the exact chance, and a dot for
//! each played rate.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::core::game::Outcome;
use crate::report::blunders::{Blunders, Curve, NoiseLevel};
use crate::text::join;
use crate::view::charts::drawing::{
    Area, BLUE, Drawn, GREY, MARGIN, ORANGE, WIDTH, percent_in_chart, plain, svg,
};

const HEIGHT: u32 = 370;
const LEFT: i32 = 56;
const RIGHT: i32 = 372;
const TOP: i32 = 96;
const BOTTOM: i32 = 316;

pub(in crate::report) fn wins_by_noise(blunders: &Blunders) -> io::Result<String> {
    let title = format!("{}: wins of {}, moving first", blunders.game.title, blunders.game.classic);
    let description = join(blunders.curves.iter().map(describe), " ");
    svg((WIDTH, HEIGHT), [&title, &description], |area| {
        let key = "Lines are exact; dots are played, with 95% intervals";
        area.draw_text(key, &plain(HPos::Left), (MARGIN, 42))?;
        draw_axes(area)?;
        let styles = [(BLUE, MARGIN), (ORANGE, 176)];
        for (curve, (colour, left)) in blunders.curves.iter().zip(styles) {
            area.draw(&PathElement::new([(left, 68), (left + 22, 68)], colour.stroke_width(3)))?;
            let name = format!("against {}", curve.opponent);
            area.draw_text(&name, &plain(HPos::Left), (left + 28, 68))?;
            draw_curve(area, curve, colour)?;
        }
        Ok(())
    })
}

fn describe(curve: &Curve) -> String {
    let in_words = |level: &NoiseLevel| {
        format!("{} with {}% noise", percent_in_chart(level.exact_wins()), level.percent)
    };
    format!("Against {} it wins {}.", curve.opponent, join(curve.levels.iter().map(in_words), ", "))
}

fn place(noise: f64, wins: f64) -> (i32, i32) {
    let x = LEFT + (noise * f64::from(RIGHT - LEFT)).round() as i32;
    let y = BOTTOM - (wins * f64::from(BOTTOM - TOP)).round() as i32;
    (x, y)
}

fn draw_axes(area: &Area) -> Drawn {
    for percent in (0..=100).step_by(20) {
        let share = f64::from(percent) / 100.0;
        let ((x, y), label) = (place(share, share), format!("{percent}%"));
        area.draw(&PathElement::new([(LEFT, y), (RIGHT, y)], GREY))?;
        area.draw_text(&label, &plain(HPos::Right), (LEFT - 10, y))?;
        area.draw_text(&label, &plain(HPos::Center), (x, BOTTOM + 18))?;
    }
    let caption = "noise: the share of its moves that are random";
    area.draw_text(caption, &plain(HPos::Center), ((LEFT + RIGHT) / 2, BOTTOM + 40))
}

fn draw_curve(area: &Area, curve: &Curve, colour: RGBColor) -> Drawn {
    let exact = curve.levels.iter().map(|level| place(level.noise(), level.exact_wins()));
    area.draw(&PathElement::new(exact.collect::<Vec<_>>(), colour.stroke_width(2)))?;
    for level in &curve.levels {
        let interval = level.rates.tally.interval(Outcome::FirstWins);
        let ends = [interval.low, interval.high].map(|wins| place(level.noise(), wins));
        area.draw(&PathElement::new(ends, colour))?;
        area.draw(&Circle::new(place(level.noise(), level.played_wins()), 4, colour.filled()))?;
    }
    Ok(())
}
