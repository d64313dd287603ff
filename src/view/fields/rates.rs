//! The fields of win rates and standings.

use super::shared::Per;
use crate::core::agent::Sampling;
use crate::core::game::Outcome;
use crate::kits::Setting;
use crate::study::{Standing, WinRates};
use crate::view::columns::Columns;
use crate::view::field::Field;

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
    columns.add("method", |row| method(row.sampling, row.exact(Outcome::Draw)));
    columns.add("samples", |row| row.sampling.map(|sampling| sampling.samples));
    columns.add_rules(|row| &row.pairing.setting);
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
    columns.add("score_exact", Standing::exact_score);
    columns.add("rank", |row| row.rank);
    columns.add("method", |row| method(row.sampling, row.exact_score()));
    columns.add("samples", |row| row.sampling.map(|sampling| sampling.samples));
    columns.add_constant_rules(setting);
    columns
}

/// What a row of played games rests on: a sample's table, exact work too, or the games alone.
fn method(sampling: Option<Sampling>, exact: Option<f64>) -> &'static str {
    if sampling.is_some() {
        "sampled"
    } else if exact.is_some() {
        "exact"
    } else {
        "played"
    }
}
