//! The fields of a policy table, and of the list of strategies.

use crate::core::game::{Game, Move};
use crate::core::strategy::Natural;
use crate::kits::Kit;
use crate::players::StrategyRow;
use crate::view::columns::Columns;
use crate::view::field::Field;

pub(crate) struct TableRow<G: Game> {
    pub position: G::Position,
    pub chosen: Move,
    pub weight: Natural,
}

pub(crate) fn table_rows<G: Game>(kit: &dyn Kit<G>) -> Columns<'_, TableRow<G>> {
    let mut columns = Columns::<TableRow<G>>::new();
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
