//! The fields of single games, and of their moves.

use crate::core::game::{Game, Turn};
use crate::kits::Kit;
use crate::study::{NumberedGame, Pairing};
use crate::view::columns::Columns;
use crate::view::field::Field;

pub(crate) fn games<'a, G: Game>(
    kit: &'a dyn Kit<G>,
    pairing: &Pairing,
    seed: u64,
) -> Columns<'a, NumberedGame<G>> {
    let mut columns = Columns::<NumberedGame<G>>::new();
    columns.add_run(pairing, seed);
    columns.add("game_number", |game| game.number);
    columns.add("start", |game| kit.spell_position(game.record.start()));
    columns.add("moves", |game| Field::text(kit.spell_game(&game.record)));
    columns.add("result", |game| game.record.outcome().map(Field::text));
    columns.add_constant_rules(&pairing.setting);
    columns
}

pub(crate) fn turns<'a, G: Game>(
    kit: &'a dyn Kit<G>,
    pairing: &Pairing,
    seed: u64,
    game: &NumberedGame<G>,
) -> Columns<'a, Turn<G>> {
    let mut columns = Columns::<Turn<G>>::new();
    columns.add_run(pairing, seed);
    columns.add_constant("game_number", game.number);
    columns.add("ply", |turn| turn.ply as u64);
    columns.add_text("seat", |turn| &turn.seat);
    columns.add("position", |turn| kit.spell_position(turn.position));
    columns.add("move", |turn| kit.spell_move(turn.position, turn.chosen));
    columns.add_constant("result", game.record.outcome().map(Field::text));
    columns.add_constant_rules(&pairing.setting);
    columns
}
