//! The findings beyond the claims: what would mend Tris, blunders, openings and length.

use std::io;

use askama::Template;

use crate::report::blunders::{Blunders, Curve};
use crate::report::chapter::Chapter;
use crate::report::charts::{self};
use crate::report::lengths::MOST_COUNTED_GAMES;
use crate::report::mending::Mending;
use crate::report::openings::Openings;
use crate::report::study::Report;
use crate::text::{counted, grouped, join, list};
use crate::view::charts::drawing::percent_in_chart;

#[derive(Template)]
#[template(path = "report/findings.html")]
pub(super) struct FindingsSection {
    added_rules: String,
    search: String,
    mended_strategy: String,
    depth_needed: usize,
    mending_charts: [String; 2],
    blunders: [String; 2],
    blunder_charts: [String; 2],
    best_openings: String,
    openings_chart: String,
    lengths: String,
    length_charts: [String; 2],
}

impl FindingsSection {
    pub fn new(report: &Report) -> io::Result<Self> {
        let Report { nim, tris, mending, .. } = report;
        Ok(Self {
            added_rules: list(&mending.added_rules, "and"),
            search: search(mending),
            mended_strategy: mending.mended_strategy(),
            depth_needed: mending.depth_needed(),
            mending_charts: [
                charts::mending_by_rules(mending)?,
                charts::mending_by_depth(mending)?,
            ],
            blunders: [&nim.blunders, &tris.blunders].map(cost_of_blunders),
            blunder_charts: [
                charts::wins_by_noise(&nim.blunders)?,
                charts::wins_by_noise(&tris.blunders)?,
            ],
            best_openings: best_openings(&report.openings),
            openings_chart: charts::wins_by_first_cell(&report.openings)?,
            lengths: lengths(report),
            length_charts: [charts::lengths_of_pairs(nim)?, charts::lengths_of_pairs(tris)?],
        })
    }
}

fn search(mending: &Mending) -> String {
    format!(
        "A search tried all {} ways to put up to {} after win and block. It found {} that no \
         opponent can beat in either seat, and none with fewer rules.",
        grouped(mending.lists_searched),
        counted(mending.added_rules.len() as u64, "more rule"),
        counted(mending.unbeatable_lists, "list"),
    )
}

/// What the least noise that was tried does against each opponent.
fn cost_of_blunders(blunders: &Blunders) -> String {
    let change = |curve: &Curve| {
        let [before, after] =
            [0, 1].map(|level| percent_in_chart(curve.levels[level].exact_wins()));
        format!("from {before} to {after} against {}", curve.opponent)
    };
    format!(
        "In {}, {}% noise takes the wins of {} {}.",
        blunders.game.title,
        blunders.curves[0].levels[1].percent,
        blunders.game.classic,
        join(blunders.curves.iter().map(change), ", and ")
    )
}

fn best_openings(all: &[Openings]) -> String {
    let in_words = |alike: &[Openings]| {
        let strategies = list(alike.iter().map(|openings| openings.strategy), "and");
        format!("cell {} for {strategies}", list(alike[0].best_cells(), "or"))
    };
    join(all.chunk_by(|a, b| a.best_cells() == b.best_cells()).map(in_words), "; and ")
}

fn lengths(report: &Report) -> String {
    let mut sentences: Vec<String> =
        [classic_length(&report.nim), classic_length(&report.tris)].into_iter().flatten().collect();
    let mut all = report.nim.lengths.iter().chain(&report.tris.lengths);
    if all.any(|length| length.counted.is_some()) {
        sentences.push(format!(
            "For a pair with a bot or mcts, the mean is over its first games, at most {}. The \
             others are exact.",
            grouped(MOST_COUNTED_GAMES)
        ));
    }
    sentences.join(" ")
}

fn classic_length(chapter: &Chapter) -> Option<String> {
    let game = chapter.kit.about();
    let length = chapter.lengths.iter().find(|length| {
        length.pairing.first == game.classic && length.pairing.second == game.random
    })?;
    Some(format!(
        "In {}, {} against {} lasts {:.1} plies on average.",
        game.title, game.classic, game.random, length.plies?
    ))
}
