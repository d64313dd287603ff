//! The fields of a solved game.

use crate::core::game::Game;
use crate::kits::Kit;
use crate::study::SolvedRow;
use crate::text::join;
use crate::view::columns::Columns;
use crate::view::field::Field;

/// `value` and `plies` are those of the row's move, if it has one. `best_moves` are always those
/// of its position.
pub(crate) fn solved_rows<'a, G: Game>(kit: &'a dyn Kit<G>) -> Columns<'a, SolvedRow<'a, G>> {
    let mut columns = Columns::<SolvedRow<G>>::new();
    columns.add_constant("game", kit.about().name);
    columns.add_constant("rules", Field::text(kit.spell_rules()));
    columns.add("position", |row| kit.spell_position(row.start.position));
    columns.add("move", |row| Some(kit.spell_move(row.start.position, row.chosen?)));
    columns.add_text("value", |row| &row.evaluation.value);
    columns.add("plies", |row| row.evaluation.plies);
    columns.add("best_moves", |row| {
        Field::text(join(kit.spell_moves(row.start.position, &row.start.best_moves), " "))
    });
    columns
}
