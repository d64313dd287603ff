//! The fields of lists: a policy table, a solved game, and the built-in strategies.

use crate::kits::Kit;
use crate::players::StrategyRow;
use crate::study::export::TableRow;
use crate::study::solve::SolvedRow;
use crate::text::join;
use crate::view::columns::{Columns, Field};

pub(crate) fn table_rows(kit: &dyn Kit) -> Columns<'_, TableRow> {
    let mut columns = Columns::<TableRow>::new();
    columns.add("position", |row| kit.spell_position(row.position));
    columns.add("move", |row| kit.spell_move(row.position, row.chosen));
    columns.add("weight", |row| Field::Whole(row.weight.to_string()));
    columns
}

pub(crate) fn built_ins() -> Columns<'static, StrategyRow> {
    let mut columns = Columns::<StrategyRow>::new();
    columns.add("game", |row| row.game);
    columns.add("strategy", |row| Field::text(row.strategy.clone()));
    columns.add("aliases", |row| Field::text(row.aliases.join(" ")));
    columns.add("rule", |row| row.rule);
    columns
}

/// `value` and `plies` are those of the row's move, if it has one. `best_moves` are always those
/// of its position.
pub(crate) fn solved_rows<'a>(kit: &'a dyn Kit) -> Columns<'a, SolvedRow<'a>> {
    let mut columns = Columns::<SolvedRow>::new();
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
