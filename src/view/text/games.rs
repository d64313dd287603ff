//! Single games: one drawn in full, or many in a list.

use super::drawing::{draw_game, effect, name_move, some_moves};
use super::framing::{game_and_starts, heading};
use crate::core::game::{Outcome, Seat};
use crate::kits::Kit;
use crate::study::replay::{JudgedTurn, Replay};
use crate::study::{NumberedGame, Pairing};
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, counted, grouped, paragraph};

/// Of more mistakes, only the last ones are told.
const MOST_MISTAKES: usize = 8;

pub(crate) fn replay(kit: &dyn Kit, game: &Replay, seed: u64) -> String {
    let Replay { pairing, record, .. } = game;
    let title = match game.number {
        Some(number) => format!("{}Game {}, seed {seed}\n", heading(pairing), grouped(number)),
        None => paragraph(&bold(&game_and_starts(&pairing.setting))),
    };
    let deciding_ply = game.deciding_turn().map(|judged| judged.turn.ply);
    let picture = draw_game(kit, record, names(pairing), deciding_ply);
    format!("{title}\n{picture}\n{}{}", paragraph(&result(kit, game)), mistakes(kit, game))
}

/// Short names for the first mover and the second.
pub(crate) fn names(pairing: &Pairing) -> [&str; 2] {
    if pairing.first == pairing.second {
        ["first", "second"]
    } else {
        [&pairing.first, &pairing.second]
    }
}

fn mistakes(kit: &dyn Kit, game: &Replay) -> String {
    let mut lines = Vec::new();
    for JudgedTurn { turn, fault, better_moves, .. } in &game.turns {
        let Some(fault) = *fault else { continue };
        let (chosen, better) = (
            name_move(kit, turn.position, turn.chosen),
            some_moves(kit, turn.position, better_moves),
        );
        lines.push(format!(
            "At ply {} ({}), {chosen} {}. Better: {better}.",
            turn.ply,
            turn.seat,
            effect(fault)
        ));
    }
    let earlier = lines.drain(..lines.len().saturating_sub(MOST_MISTAKES)).count() as u64;
    if earlier > 0 {
        lines.insert(0, format!("After {}:", counted(earlier, "earlier mistake")));
    }
    match game.turns.iter().filter(|judged| judged.value.is_none()).count() {
        0 if lines.is_empty() => lines.push("Neither player made a mistake.".to_owned()),
        0 => {}
        unsolved => lines.push(format!(
            "Up to ply {unsolved} the game is too large to solve, so those moves are not judged."
        )),
    }
    lines.iter().map(|line| paragraph(line)).collect()
}

pub(crate) fn result(
    kit: &dyn Kit,
    Replay { pairing, record, number, last_value, .. }: &Replay,
) -> String {
    let player = |seat: Seat| match number {
        Some(_) => format!("{} ({seat})", [&pairing.first, &pairing.second][seat as usize]),
        None => format!("The {seat} player"),
    };
    let winner = match record.outcome() {
        Some(Outcome::FirstWins) => player(Seat::First),
        Some(Outcome::SecondWins) => player(Seat::Second),
        Some(Outcome::Draw) => return "It is a draw.".to_owned(),
        None => {
            let value = last_value
                .map(|value| format!(", and with best play has a {value}"))
                .unwrap_or_default();
            return format!("{} is to move{value}.", player(record.seat_to_move()));
        }
    };
    match record.last_position().and_then(|end| kit.unseen_ending(end)) {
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
