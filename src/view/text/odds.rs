//! Exact odds.

use super::drawing::draw_free_cells;
use super::framing::{heading, heading_without_starts, outcome_name, sample_caveat, start};
use crate::core::game::{Move, Outcome};
use crate::kits::BoardPicture;
use crate::study::odds::PairOdds;
use crate::text::grid::{Grid, left, right};
use crate::text::{join, paragraph};
use crate::view::figures::{percent_or_rough, short_fraction};

pub(crate) fn by_matchup(rows: &[PairOdds]) -> String {
    join(rows.iter().map(one_matchup), "\n")
}

pub(crate) fn by_start(rows: &[PairOdds]) -> String {
    let matchups = rows.chunk_by(|a, b| a.pairing.has_same_players(&b.pairing));
    join(matchups.map(starts_of_one_matchup), "\n")
}

/// `board` is the start, in a game whose moves are cells.
pub(crate) fn by_move(board: Option<&BoardPicture>, rows: &[PairOdds]) -> String {
    let matchups = rows.chunk_by(|a, b| a.pairing.has_same_players(&b.pairing));
    join(matchups.map(|rows| moves_of_one_matchup(board, rows)), "\n")
}

/// The decimals of a mean that rests on a sample would be noise.
fn mean_plies(row: &PairOdds) -> String {
    let plies = row.odds.mean_plies();
    if row.knowledge.sampling().is_some() {
        format!("about {plies:.1}")
    } else {
        format!("{plies:.3}")
    }
}

fn rate(decimals: usize, row: &PairOdds, outcome: Outcome) -> String {
    percent_or_rough(decimals, row.odds.chance(outcome).rate(), row.knowledge.sampling())
}

fn fraction(row: &PairOdds, outcome: Outcome) -> String {
    short_fraction(row.odds.chance(outcome)).unwrap_or_default()
}

fn one_matchup(row: &PairOdds) -> String {
    let outcomes = row.pairing.setting.game.outcomes();
    let shows_fractions = outcomes.iter().any(|&outcome| !fraction(row, outcome).is_empty());
    let fractions = right(if shows_fractions { "exactly" } else { "" });
    let mut grid = Grid::new([left(""), right("chance"), fractions]);
    for outcome in outcomes {
        grid.row([outcome_name(outcome), rate(6, row, outcome), fraction(row, outcome)]);
    }
    let mut text = format!("{}{grid}", heading(&row.pairing));
    text += &format!("A game lasts {} plies on average", mean_plies(row));
    match short_fraction(&row.odds.plies) {
        Some(fraction) if fraction.contains('/') => text += &format!(" ({fraction}).\n"),
        _ => text += ".\n",
    }
    if !shows_fractions && row.odds.chance(Outcome::FirstWins).fraction().is_some() {
        text += "The fractions are long; --format json has them.\n";
    }
    text + &sample_caveat(row.knowledge.sampling())
}

fn starts_of_one_matchup(rows: &[PairOdds]) -> String {
    let PairOdds { pairing, knowledge, .. } = &rows[0];
    let shows_fractions = rows.iter().any(|row| !fraction(row, Outcome::FirstWins).is_empty());
    let mut grid = Grid::new([
        right(pairing.setting.starts.noun),
        right("first wins"),
        right("second wins"),
        right("mean plies"),
        right(if shows_fractions { "first wins, exactly" } else { "" }),
    ]);
    for row in rows {
        grid.row([
            start(&row.pairing),
            rate(3, row, Outcome::FirstWins),
            rate(3, row, Outcome::SecondWins),
            mean_plies(row),
            fraction(row, Outcome::FirstWins),
        ]);
    }
    format!("{}{grid}{}", heading_without_starts(pairing), sample_caveat(knowledge.sampling()))
}

fn moves_of_one_matchup(board: Option<&BoardPicture>, rows: &[PairOdds]) -> String {
    let PairOdds { pairing, knowledge, .. } = &rows[0];
    let mut text = heading(pairing);
    if let Some(board) = board {
        text += &first_wins_by_cell(board, rows);
    }

    let outcomes = pairing.setting.game.outcomes();
    let mut headings = vec![right("first move")];
    headings.extend(outcomes.iter().map(|&outcome| right(&outcome_name(outcome))));
    headings.push(right("mean plies"));
    let mut grid = Grid::new(headings);
    for row in rows {
        let Some(first_move) = &row.first_move else { continue };
        let mut cells = vec![first_move.spelling.to_string()];
        cells.extend(outcomes.iter().map(|&outcome| rate(3, row, outcome)));
        cells.push(mean_plies(row));
        grid.row(cells);
    }
    format!("{text}{grid}{}", sample_caveat(knowledge.sampling()))
}

/// The board and its legend, or nothing if it is too wide.
fn first_wins_by_cell(board: &BoardPicture, rows: &[PairOdds]) -> String {
    let mut chances: Vec<(Move, String)> = Vec::new();
    for row in rows {
        if let Some(first_move) = &row.first_move {
            chances.push((first_move.chosen, rate(1, row, Outcome::FirstWins)));
        }
    }
    let Some(picture) = draw_free_cells(board, &chances) else { return String::new() };
    let legend = paragraph("The first player's chance to win, if it is made to open in each cell:");
    format!("{legend}\n{picture}\n")
}
