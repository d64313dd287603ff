//! Wins, draws and losses: a panel for each player, with a row for each opponent and the two
//! seats side by side.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::drawing::{Area, BLUE, Drawn, GREY, INK, ORANGE, WIDTH, heading, plain, svg};
use crate::game::{Outcome, Seat, Value};
use crate::output::figures::percent_to;
use crate::study::Tournament;
use crate::text::{join, squeezed};

const HEAD: i32 = 66;
const ROW: i32 = 26;
const FOOT: i32 = 36;
const BAR: i32 = 160;
/// Where the first seat's bars begin, and the second's.
const BAR_LEFT: [i32; 2] = [180, 350];
/// A part of a bar that is narrower has no room for its figure.
const NARROWEST_LABELLED: i32 = 24;

/// One part of a bar.
struct Part {
    value: Value,
    name: &'static str,
    fill: RGBColor,
    ink: RGBColor,
}

const PARTS: [Part; 3] = [
    Part { value: Value::Win, name: "wins", fill: BLUE, ink: WHITE },
    Part { value: Value::Draw, name: "draws", fill: GREY, ink: INK },
    Part { value: Value::Loss, name: "losses", fill: ORANGE, ink: INK },
];

/// One player's panel.
pub(in crate::report) fn win_rates_of(played: &Tournament, player: usize) -> io::Result<String> {
    let title =
        format!("{}: {} against each opponent", played.setting.game.title, played.labels[player]);
    svg((WIDTH, height(played)), [&title, &describe(played, player)], |area| {
        panel(area, played, player)
    })
}

/// Every player's panel, two abreast.
pub(in crate::report) fn all_win_rates(played: &Tournament) -> io::Result<String> {
    let (players, rows) = (0..played.labels.len(), played.labels.len().div_ceil(2));
    let title = format!("{}: each strategy against each opponent", played.setting.game.title);
    let description = join(players.clone().map(|player| describe(played, player)), " ");
    svg((2 * WIDTH, rows as u32 * height(played)), [&title, &description], |area| {
        let panels = area.split_evenly((rows, 2));
        for (area, player) in panels.iter().zip(players) {
            panel(area, played, player)?;
        }
        Ok(())
    })
}

fn height(played: &Tournament) -> u32 {
    (HEAD + ROW * played.labels.len() as i32 + FOOT) as u32
}

fn rate(played: &Tournament, [player, opponent]: [usize; 2], seat: Seat, value: Value) -> f64 {
    played.seated(player, seat, opponent).tally.rate(Outcome::of(seat, value))
}

fn describe(played: &Tournament, player: usize) -> String {
    let against = played.labels.iter().enumerate().map(|(opponent, label)| {
        let wins = |seat| percent_to(1, rate(played, [player, opponent], seat, Value::Win));
        format!("{} and {} against {label}", wins(Seat::First), wins(Seat::Second))
    });
    format!("Moving first and second, {} wins {}.", played.labels[player], join(against, "; "))
}

fn panel(area: &Area, played: &Tournament, player: usize) -> Drawn {
    let title = format!("{}: {}", played.setting.game.title, squeezed(&played.labels[player], 42));
    area.draw_text(&title, &heading(), (10, 18))?;
    area.draw_text("against", &plain(HPos::Left), (10, HEAD - 16))?;
    for (seat, left) in Seat::BOTH.into_iter().zip(BAR_LEFT) {
        area.draw_text(
            &format!("moving {seat}"),
            &plain(HPos::Center),
            (left + BAR / 2, HEAD - 16),
        )?;
    }
    for (opponent, label) in played.labels.iter().enumerate() {
        let top = HEAD + ROW * opponent as i32;
        area.draw_text(&squeezed(label, 20), &plain(HPos::Left), (10, top + ROW / 2))?;
        for (seat, left) in Seat::BOTH.into_iter().zip(BAR_LEFT) {
            bar(
                area,
                (left, top),
                PARTS.map(|part| rate(played, [player, opponent], seat, part.value)),
            )?;
        }
    }
    legend(area, played.setting.game.has_draws, height(played) as i32 - FOOT / 2)
}

fn bar(area: &Area, (left, top): (i32, i32), rates: [f64; 3]) -> Drawn {
    let edge =
        |parts: usize| left + (rates[..parts].iter().sum::<f64>() * f64::from(BAR)).round() as i32;
    for (index, Part { fill, ink, .. }) in PARTS.into_iter().enumerate() {
        let (from, to) = (edge(index), edge(index + 1));
        if to > from {
            area.draw(&Rectangle::new([(from, top + 2), (to, top + ROW - 2)], fill.filled()))?;
        }
        if to - from >= NARROWEST_LABELLED {
            let figure = percent_to(0, rates[index]).replace('%', "");
            area.draw_text(
                &figure,
                &plain(HPos::Center).color(&ink),
                ((from + to) / 2, top + ROW / 2),
            )?;
        }
    }
    Ok(())
}

fn legend(area: &Area, has_draws: bool, y: i32) -> Drawn {
    area.draw_text("in percent of games", &plain(HPos::Left), (10, y))?;
    let possible = PARTS.into_iter().filter(|part| has_draws || part.value != Value::Draw);
    for (Part { name, fill, .. }, x) in possible.zip((BAR_LEFT[0]..).step_by(90)) {
        area.draw(&Rectangle::new([(x, y - 7), (x + 14, y + 7)], fill.filled()))?;
        area.draw_text(name, &plain(HPos::Left), (x + 20, y))?;
    }
    Ok(())
}
