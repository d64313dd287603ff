//! What the heat maps of a tournament show: the first mover's score, and the length of a game.

use std::io;

use plotters::style::RGBColor;

use crate::core::game::Outcome;
use crate::report::chapter::Chapter;
use crate::view::charts::drawing::{BLUE, ORANGE, PALE, Words, percent_figure};
use crate::view::charts::heat_map::{HeatMap, SEATS};

/// Okabe and Ito's bluish green, darkened to carry white figures.
const GREEN: RGBColor = RGBColor(0x00, 0x6b, 0x4e);

pub(in crate::report) fn scores_of_pairs(chapter: &Chapter) -> io::Result<String> {
    let game = chapter.kit.about();
    let score = |first, second| {
        let tally = &chapter.tournament.matchup(first, second).tally;
        Some(tally.rate(Outcome::FirstWins) + tally.rate(Outcome::Draw) / 2.0)
    };
    let measure = if game.has_draws { "score" } else { "wins" };
    let map = HeatMap {
        axes: SEATS,
        rows: labels(chapter),
        columns: labels(chapter),
        is_narrow: true,
        values: values(chapter, score),
        range: [0.0, 1.0],
        colours: &[ORANGE, PALE, BLUE],
        figure: percent_figure,
    };
    Ok(map
        .draw(Words::new(format!("{}: the first mover's {measure}, in percent", game.title), ""))?
        .to_string())
}

pub(in crate::report) fn lengths_of_pairs(chapter: &Chapter) -> io::Result<String> {
    let all_plies = || chapter.lengths.iter().filter_map(|length| length.plies);
    let shortest = all_plies().fold(f64::INFINITY, f64::min).floor();
    let longest = all_plies().fold(shortest + 1.0, f64::max).ceil();
    let map = HeatMap {
        axes: SEATS,
        rows: labels(chapter),
        columns: labels(chapter),
        is_narrow: true,
        values: values(chapter, |first, second| chapter.length(first, second).plies),
        range: [shortest, longest],
        colours: &[PALE, GREEN],
        figure: |decimals, plies| format!("{plies:.decimals$}"),
    };
    Ok(map
        .draw(Words::new(
            format!("{}: mean length of a game, in plies", chapter.kit.about().title),
            "",
        ))?
        .to_string())
}

fn labels(chapter: &Chapter) -> Vec<String> {
    chapter.own_first().into_iter().map(|standing| standing.label.clone()).collect()
}

/// `value` takes the indexes that the tournament gives its players.
fn values(chapter: &Chapter, value: impl Fn(usize, usize) -> Option<f64>) -> Vec<Vec<Option<f64>>> {
    let index_of = |label| chapter.tournament.labels.iter().position(|other| *other == label);
    let order: Vec<usize> = labels(chapter).into_iter().filter_map(index_of).collect();
    let row = |&first: &usize| order.iter().map(|&second| value(first, second)).collect();
    order.iter().map(row).collect()
}
