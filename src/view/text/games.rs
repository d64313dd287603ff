//! Single games: one drawn in full, or many in a list.

use super::drawing::draw_game;
use super::framing::heading;
use crate::core::any_game::AnyGame;
use crate::core::game::{Outcome, Record};
use crate::kits::Kit;
use crate::study::{NumberedGame, Pairing};
use crate::text::grid::{Grid, left, right};
use crate::text::{grouped, paragraph};

pub(crate) fn replay(kit: &dyn Kit, pairing: &Pairing, seed: u64, game: &NumberedGame) -> String {
    let (first, second) = (pairing.first.as_str(), pairing.second.as_str());
    let names = if first == second { ["first", "second"] } else { [first, second] };
    format!(
        "{}Game {}, seed {seed}\n\n{}\n{}",
        heading(pairing),
        grouped(game.number),
        draw_game(kit, &game.record, names, None),
        paragraph(&result(kit, pairing, &game.record))
    )
}

fn result(kit: &dyn Kit, pairing: &Pairing, game: &Record<AnyGame>) -> String {
    let winner = match game.outcome() {
        Some(Outcome::FirstWins) => format!("{} (first)", pairing.first),
        Some(Outcome::SecondWins) => format!("{} (second)", pairing.second),
        Some(Outcome::Draw) | None => return "It is a draw.".to_owned(),
    };
    let end = match game.turns().last() {
        Some(last) => last.position.after(last.chosen),
        None => game.start(),
    };
    match kit.unseen_ending(end) {
        Some(reason) => format!("{winner} wins, as {reason}."),
        None => format!("{winner} wins."),
    }
}

pub(crate) fn list(kit: &dyn Kit, pairing: &Pairing, seed: u64, games: &[NumberedGame]) -> String {
    let mut grid = Grid::new([right("game"), right("start"), left("result"), left("moves")]);
    for NumberedGame { number, record } in games {
        let result = record.outcome().map(|outcome| outcome.to_string()).unwrap_or_default();
        grid.row([grouped(*number), record.start().to_string(), result, kit.spell_game(record)]);
    }
    format!("{}Each game of seed {seed}\n{grid}", heading(pairing))
}
