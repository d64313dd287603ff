//! The fields of what two players do: win rates, standings, odds and single games.

use super::shared::Per;
use crate::core::agent::Sampling;
use crate::core::game::Outcome;
use crate::core::text::join;
use crate::kits::{Kit, Setting};
use crate::study::lengths::PairLength;
use crate::study::odds::PairOdds;
use crate::study::replay::{JudgedTurn, Replay};
use crate::study::tournament::Standing;
use crate::study::{NumberedGame, Pairing, WinRates};
use crate::view::brief;
use crate::view::columns::{Columns, Field};

const OUTCOMES: [(&str, Outcome); 3] = [
    ("first_win", Outcome::FirstWins),
    ("draw", Outcome::Draw),
    ("second_win", Outcome::SecondWins),
];

pub(crate) fn win_rates(per: Per) -> Columns<'static, WinRates> {
    let mut columns = Columns::<WinRates>::with_brief(&brief::WIN_RATES);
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
    let mut columns = Columns::<Standing>::with_brief(&brief::STANDINGS);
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

pub(crate) fn odds(per: Per) -> Columns<'static, PairOdds> {
    let mut columns = Columns::<PairOdds>::with_brief(&brief::ODDS);
    columns.add_pairing(per, |row| &row.pairing);
    columns.add_sampling(|row| row.knowledge);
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

pub(crate) fn games<'a>(
    kit: &'a dyn Kit,
    pairing: &Pairing,
    seed: u64,
) -> Columns<'a, NumberedGame> {
    let mut columns = Columns::<NumberedGame>::with_brief(&brief::GAMES);
    columns.add_run(pairing, Some(seed));
    columns.add("game_number", |game| game.number);
    columns.add("start", |game| kit.spell_position(game.record.start()));
    columns.add("moves", |game| Field::text(kit.spell_game(&game.record)));
    columns.add("result", |game| game.record.outcome().map(Field::text));
    columns.add_constant_rules(&pairing.setting);
    columns
}

pub(crate) fn turns<'a>(kit: &'a dyn Kit, game: &Replay, seed: u64) -> Columns<'a, JudgedTurn> {
    let mut columns = Columns::<JudgedTurn>::with_brief(&brief::TURNS);
    columns.add_run(&game.pairing, game.number.map(|_| seed));
    columns.add_constant("game_number", game.number);
    columns.add("ply", |row| row.turn.ply as u64);
    columns.add_text("seat", |row| &row.turn.seat);
    columns.add("position", |row| kit.spell_position(row.turn.position));
    columns.add("move", |row| kit.spell_move(row.turn.position, row.turn.chosen));
    columns.add_constant("result", game.record.outcome().map(Field::text));
    columns.add_constant_rules(&game.pairing.setting);
    columns.add("value", |row| row.value.map(Field::text));
    columns.add("fault", |row| row.fault.map(Field::text));
    columns.add("better_moves", |row| {
        Field::text(join(kit.spell_moves(row.turn.position, &row.better_moves), " "))
    });
    columns
}

pub(crate) fn lengths() -> Columns<'static, PairLength> {
    let mut columns = Columns::<PairLength>::with_brief(&brief::ODDS);
    columns.add_pairing(Per::Matchup, |row| &row.pairing);
    columns.add_sampling(|row| row.knowledge);
    columns.add("plies", |row| row.length.plies);
    for (name, outcome) in OUTCOMES {
        columns.add(&format!("{name}_rate"), move |row| {
            row.length.by_outcome[outcome as usize].rate()
        });
        columns.add_fraction(&format!("{name}_fraction"), move |row| {
            Some(&row.length.by_outcome[outcome as usize])
        });
    }
    columns.add_rules(|row| &row.pairing.setting);
    columns
}
