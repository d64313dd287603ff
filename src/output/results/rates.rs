//! The fields of win rates, odds and standings.

use super::shared::Per;
use crate::game::Outcome;
use crate::kits::Setting;
use crate::output::columns::Columns;
use crate::output::field::Field;
use crate::study::{PairOdds, Standing, WinRates};

const OUTCOMES: [(&str, Outcome); 3] = [
    ("first_win", Outcome::FirstWins),
    ("draw", Outcome::Draw),
    ("second_win", Outcome::SecondWins),
];

pub(crate) fn win_rates(per: Per) -> Columns<'static, WinRates> {
    let mut columns = Columns::<WinRates>::new();
    columns.add_pairing(per, |row| &row.pairing);
    columns.add_text("seed", |row| &row.seed);
    columns.add("games", |row| row.tally.games());
    for (name, outcome) in OUTCOMES {
        columns.add(&format!("{name}s"), move |row| row.tally.count(outcome));
    }
    for (name, outcome) in OUTCOMES {
        columns.add(&format!("{name}_rate"), move |row| row.tally.rate(outcome));
        columns.add(&format!("{name}_low"), move |row| row.tally.interval(outcome).low);
        columns.add(&format!("{name}_high"), move |row| row.tally.interval(outcome).high);
        columns.add(&format!("{name}_exact"), move |row| row.exact(outcome));
    }
    columns
}

pub(crate) fn odds(per: Per) -> Columns<'static, PairOdds> {
    let mut columns = Columns::<PairOdds>::new();
    columns.add_pairing(per, |row| &row.pairing);
    columns.add_sampling(|row| row.sampling);
    for (name, outcome) in OUTCOMES {
        columns.add(&format!("{name}_rate"), move |row| row.odds.chance(outcome).rate());
        columns
            .add_fraction(&format!("{name}_fraction"), move |row| Some(row.odds.chance(outcome)));
    }
    columns
}

pub(crate) fn standings(setting: &Setting, seed: u64) -> Columns<'static, Standing> {
    let mut columns = Columns::<Standing>::new();
    columns.add_constant("game", setting.game.name);
    columns.add_text("strategy", |row| &row.label);
    columns.add("games", Standing::games);
    columns.add("wins", |row| row.wins);
    columns.add("draws", |row| row.draws);
    columns.add("losses", |row| row.losses);
    columns.add("score", Standing::score);
    columns.add("score_low", |row| row.interval().map(|interval| interval.low));
    columns.add("score_high", |row| row.interval().map(|interval| interval.high));
    columns.add_constant("heaps", Field::text(&setting.starts.field));
    columns.add_constant("seed", Field::text(seed));
    columns
}
