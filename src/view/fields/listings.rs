//! The fields of lists: a policy table, a solved game, and the built-in strategies.

use crate::core::exact::PlyCount;
use crate::kits::Kit;
use crate::players::StrategyRow;
use crate::study::export::TableRow;
use crate::study::pattern::HeapPattern;
use crate::study::solve::SolvedRow;
use crate::text::join;
use crate::view::brief;
use crate::view::columns::{Columns, Field};
use crate::view::text::theory::in_words;

pub(crate) fn table_rows(kit: &dyn Kit) -> Columns<'_, TableRow> {
    let mut columns = Columns::<TableRow>::with_brief(&brief::TABLE);
    columns.add("position", |row| kit.spell_position(row.position));
    columns.add("move", |row| kit.spell_move(row.position, row.chosen));
    columns.add("weight", |row| Field::Whole(row.weight.to_string()));
    columns
}

pub(crate) fn built_ins() -> Columns<'static, StrategyRow> {
    let mut columns = Columns::<StrategyRow>::with_brief(&brief::BUILT_INS);
    columns.add("game", |row| row.game);
    columns.add("strategy", |row| Field::text(row.strategy.clone()));
    columns.add("aliases", |row| Field::text(row.aliases.join(" ")));
    columns.add("rule", |row| row.rule);
    columns
}

/// `value` and `plies` are those of the row's move, if it has one. `best_moves` are always those
/// of its position.
pub(crate) fn solved_rows<'a>(kit: &'a dyn Kit) -> Columns<'a, SolvedRow<'a>> {
    let mut columns = Columns::<SolvedRow>::with_brief(&brief::SOLVED);
    columns.add_constant("game", kit.about().name);
    columns.add_constant("rules", Field::text(kit.spell_rules()));
    columns.add("position", |row| kit.spell_position(row.start.position));
    columns.add("move", |row| Some(kit.spell_move(row.start.position, row.chosen?)));
    columns.add_text("value", |row| &row.worth.value);
    columns.add("plies", |row| row.worth.plies);
    columns.add("best_moves", |row| {
        Field::text(join(kit.spell_moves(row.start.position, &row.start.best_moves), " "))
    });
    columns.add("nim_value", |row| row.worth.nim_value);
    columns
}

pub(crate) fn pattern(kit: &dyn Kit) -> Columns<'_, HeapPattern> {
    let mut columns = Columns::<HeapPattern>::with_brief(&brief::PATTERN);
    columns.add_constant("game", kit.about().name);
    columns.add_text("rules", |row| &row.rules);
    columns.add("pattern_start", |row| Some(row.period()?.start));
    columns.add("period", |row| Some(row.period()?.length));
    columns.add("lost_heaps", |row| Some(Field::text(join(row.lost_heaps()?, "|"))));
    columns.add("pattern", |row| Field::text(in_words(row)));
    columns
}

pub(crate) fn counts(kit: &dyn Kit) -> Columns<'_, PlyCount> {
    let mut columns = Columns::<PlyCount>::with_brief(&brief::COUNTS);
    columns.add_constant("game", kit.about().name);
    columns.add_constant("rules", Field::text(kit.spell_rules()));
    columns.add("ply", |row| row.ply);
    columns.add("positions", |row| row.positions);
    columns.add("distinct", |row| row.distinct);
    for (index, name) in ["first_wins", "draws", "second_wins"].into_iter().enumerate() {
        columns.add(name, move |row| Field::Large(row.games[index].to_string()));
    }
    columns
}
