//! The fields of exact odds.

use super::shared::Per;
use crate::core::game::Outcome;
use crate::study::PairOdds;
use crate::view::columns::Columns;

pub(crate) fn odds(per: Per) -> Columns<'static, PairOdds> {
    let mut columns = Columns::<PairOdds>::new();
    columns.add_pairing(per, |row| &row.pairing);
    columns.add_sampling(|row| row.sampling);
    add_chance(&mut columns, "first_win", Outcome::FirstWins);
    add_chance(&mut columns, "draw", Outcome::Draw);
    add_chance(&mut columns, "second_win", Outcome::SecondWins);
    columns.add("move", |row| Some(row.first_move.as_ref()?.spelling.clone()));
    columns.add("mean_plies", |row| row.odds.mean_plies());
    columns.add_fraction("mean_plies_fraction", |row| Some(&row.odds.plies));
    columns.add_rules(|row| &row.pairing.setting);
    columns
}

fn add_chance(columns: &mut Columns<'static, PairOdds>, name: &str, outcome: Outcome) {
    columns.add(&format!("{name}_rate"), move |row| row.odds.chance(outcome).rate());
    columns.add_fraction(&format!("{name}_fraction"), move |row| Some(row.odds.chance(outcome)));
}
