//! Counts of positions and games, and the chances of each length of game.

use dashu_int::UBig;

use super::framing::{game_and_starts, heading, outcome_name, sample_caveat};
use crate::core::exact::Census;
use crate::core::game::Outcome;
use crate::core::text::{grouped, join};
use crate::kits::Kit;
use crate::study::lengths::PairLength;
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, paragraph};
use crate::view::figures::{chance, large};

/// A count with more digits is rounded in a table, and in a sentence.
const DIGITS_IN_TABLE: usize = 11;
const DIGITS_IN_SENTENCE: usize = 48;

pub(crate) fn counts(kit: &dyn Kit, census: &Census) -> String {
    let outcomes = kit.about().outcomes();
    let total = |outcome: Outcome| {
        census.by_ply.iter().map(|ply| &ply.games[outcome as usize]).sum::<UBig>()
    };
    let headings = outcomes.iter().map(|&outcome| right(&outcome_name(outcome)));
    let mut grid = Grid::new(
        [right("ply"), right("positions"), right("distinct")].into_iter().chain(headings),
    );
    let mut add = |ply: String, positions: u64, distinct: u64, games: &[UBig; 3]| {
        let games =
            outcomes.iter().map(|&outcome| large(&games[outcome as usize], DIGITS_IN_TABLE));
        grid.row([ply, grouped(positions), grouped(distinct)].into_iter().chain(games));
    };
    for ply in &census.by_ply {
        add(ply.ply.to_string(), ply.positions, ply.distinct, &ply.games);
    }
    let totals = Outcome::ALL.map(total);
    add("all".to_owned(), census.positions, census.distinct, &totals);

    let mut summary = format!(
        "Positions: {}, or {} if symmetric ones count once. Games: {}.",
        grouped(census.positions),
        grouped(census.distinct),
        large(&totals.iter().sum(), DIGITS_IN_SENTENCE)
    );
    if census.by_ply.iter().map(|ply| ply.positions).sum::<u64>() > census.positions {
        summary += " A position can come at several plies, and counts once in all.";
    }
    format!(
        "{}{grid}{}",
        paragraph(&bold(&game_and_starts(&kit.setting(kit.starts())))),
        paragraph(&summary)
    )
}

pub(crate) fn lengths(rows: &[PairLength]) -> String {
    let matchups = rows.chunk_by(|a, b| a.pairing.has_same_players(&b.pairing));
    join(matchups.map(lengths_of_one_matchup), "\n")
}

fn lengths_of_one_matchup(rows: &[PairLength]) -> String {
    let (pairing, sampling) = (&rows[0].pairing, rows[0].knowledge.sampling());
    let outcomes = pairing.setting.game.outcomes();
    let headings = outcomes.iter().map(|&outcome| left(&outcome_name(outcome)));
    let mut grid = Grid::new([right("plies")].into_iter().chain(headings));
    for PairLength { length, .. } in rows {
        let cell = |&outcome: &Outcome| match &length.by_outcome[outcome as usize] {
            never if never.rate() == 0.0 => String::new(),
            ending => chance(ending, sampling),
        };
        grid.row([length.plies.to_string()].into_iter().chain(outcomes.iter().map(cell)));
    }
    format!("{}{grid}{}", heading(pairing), sample_caveat(sampling))
}
