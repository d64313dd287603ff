//! Single games: one drawn in full, or many in a list.

use super::titles::heading;
use crate::core::game::{Game, Outcome, Record};
use crate::core::simulate::Run;
use crate::kits::Kit;
use crate::study::{NumberedGame, Pairing};
use crate::text::grid::{Grid, left, right};
use crate::text::{counted, grouped, paragraph};
use crate::view::figures::rarity;

pub(crate) fn replay<G: Game>(
    kit: &dyn Kit<G>,
    pairing: &Pairing,
    seed: u64,
    game: &NumberedGame<G>,
) -> String {
    let (first, second) = (pairing.first.as_str(), pairing.second.as_str());
    let names = if first == second { ["first", "second"] } else { [first, second] };
    format!(
        "{}Game {}, seed {seed}\n\n{}\n{}",
        heading(pairing),
        grouped(game.number),
        kit.draw_game(&game.record, names, None),
        paragraph(&result(kit, pairing, &game.record))
    )
}

fn result<G: Game>(kit: &dyn Kit<G>, pairing: &Pairing, game: &Record<G>) -> String {
    let winner = match game.outcome() {
        Some(Outcome::FirstWins) => format!("{} (first)", pairing.first),
        Some(Outcome::SecondWins) => format!("{} (second)", pairing.second),
        Some(Outcome::Draw) | None => return "It is a draw.".to_owned(),
    };
    let end = match game.turns().last() {
        Some(last) => G::play_unchecked(last.position, last.chosen),
        None => game.start(),
    };
    match kit.unseen_ending(end) {
        Some(reason) => format!("{winner} wins, as {reason}."),
        None => format!("{winner} wins."),
    }
}

pub(crate) fn impossible(wanted: Outcome) -> String {
    format!("no game of this matchup can end in {wanted}: its exact chance is 0")
}

pub(crate) fn not_found(wanted: Outcome, run: Run, chance: Option<f64>) -> String {
    let mut text = format!("no {wanted} in {} of seed {}; ", counted(run.games, "game"), run.seed);
    if let Some(chance) = chance {
        text += &format!("its chance is {}, so ", rarity(chance));
    }
    text + "try more --games"
}

pub(crate) fn list<G: Game>(
    kit: &dyn Kit<G>,
    pairing: &Pairing,
    seed: u64,
    games: &[NumberedGame<G>],
) -> String {
    let mut grid = Grid::new([right("game"), right("start"), left("result"), left("moves")]);
    for NumberedGame { number, record } in games {
        let result = record.outcome().map(|outcome| outcome.to_string()).unwrap_or_default();
        grid.row([grouped(*number), record.start().to_string(), result, kit.spell_game(record)]);
    }
    format!("{}Each game of seed {seed}\n{grid}", heading(pairing))
}
