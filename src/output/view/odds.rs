//! Exact odds.

use super::remarks::sample_caveat;
use super::titles::{heading, heading_without_starts, outcome_name, start};
use crate::game::Outcome;
use crate::output::figures::{percent_or_rough, short_fraction};
use crate::study::PairOdds;
use crate::text::grid::{Grid, left, right};
use crate::text::join;

pub(crate) fn by_matchup(rows: &[PairOdds]) -> String {
    join(rows.iter().map(one_matchup), "\n")
}

pub(crate) fn by_start(rows: &[PairOdds]) -> String {
    let matchups = rows.chunk_by(|a, b| a.pairing.has_same_players(&b.pairing));
    join(matchups.map(starts_of_one_matchup), "\n")
}

fn rate(decimals: usize, row: &PairOdds, outcome: Outcome) -> String {
    percent_or_rough(decimals, row.odds.chance(outcome).rate(), row.sampling)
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
    if !shows_fractions && row.odds.chance(Outcome::FirstWins).fraction().is_some() {
        text += "The fractions are long; --format json has them.\n";
    }
    text + &sample_caveat(row.sampling)
}

fn starts_of_one_matchup(rows: &[PairOdds]) -> String {
    let PairOdds { pairing, sampling, .. } = &rows[0];
    let shows_fractions = rows.iter().any(|row| !fraction(row, Outcome::FirstWins).is_empty());
    let mut grid = Grid::new([
        right(pairing.setting.starts.noun),
        right("first wins"),
        right("second wins"),
        right(if shows_fractions { "first wins, exactly" } else { "" }),
    ]);
    for row in rows {
        grid.row([
            start(&row.pairing),
            rate(3, row, Outcome::FirstWins),
            rate(3, row, Outcome::SecondWins),
            fraction(row, Outcome::FirstWins),
        ]);
    }
    format!("{}{grid}{}", heading_without_starts(pairing), sample_caveat(*sampling))
}
