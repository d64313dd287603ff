//! Played win rates, with their intervals and exact values.

use super::framing::{heading, heading_without_starts, outcome_name, start};
use crate::core::game::Outcome;
use crate::study::WinRates;
use crate::text::grid::{Grid, Heading, left, right};
use crate::text::{counted, grouped, join, percent};
use crate::view::figures::{percent_if_known, range};

pub(crate) fn by_matchup(rows: &[WinRates]) -> String {
    join(rows.iter().map(one_matchup), "\n")
}

pub(crate) fn by_start(rows: &[WinRates]) -> String {
    let matchups = rows.chunk_by(|a, b| a.pairing.has_same_players(&b.pairing));
    join(matchups.map(starts_of_one_matchup), "\n")
}

fn one_matchup(row: &WinRates) -> String {
    let mut grid = estimate_grid(left(""), "games");
    for outcome in row.pairing.setting.game.outcomes() {
        grid.row(estimate(outcome_name(outcome), row, outcome));
    }
    let games = counted(row.tally.games(), "game");
    format!("{}{games}, seed {}\n{grid}", heading(&row.pairing), row.seed)
}

fn starts_of_one_matchup(rows: &[WinRates]) -> String {
    let WinRates { pairing, seed, tally, .. } = &rows[0];
    let noun = pairing.setting.starts.noun;
    let mut grid = estimate_grid(right(noun), "first wins");
    for row in rows {
        grid.row(estimate(start(&row.pairing), row, Outcome::FirstWins));
    }
    let games = counted(tally.games(), "game");
    format!("{}{games} per {noun}, seed {seed}\n{grid}", heading_without_starts(pairing))
}

fn estimate_grid(names: Heading, counts: &str) -> Grid {
    Grid::new([names, right(counts), right("rate"), right("95% interval"), right("exact")])
}

fn estimate(name: String, row: &WinRates, outcome: Outcome) -> [String; 5] {
    [
        name,
        grouped(row.tally.count(outcome)),
        percent(row.tally.rate(outcome)),
        range(row.tally.interval(outcome)),
        percent_if_known(row.exact(outcome)),
    ]
}
