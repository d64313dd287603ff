//! Strategies in words, and as tables.

use super::{Grid, bold, indented, paragraph};
use crate::game::Game;
use crate::output::columns::TableRow;
use crate::players::BuiltInRow;

const OWN: [(&str, &str); 2] = [
    ("table:FILE", "A CSV file with the columns position and move, and perhaps weight or value."),
    ("bot:COMMAND", "A program that reads a position on each line and answers with a move."),
];

pub(crate) fn built_ins(rows: &[BuiltInRow]) -> String {
    let entry = |name: &str, rule: &str| format!("  {name}\n{}", indented("      ", rule));
    let mut text = String::new();
    for rows in rows.chunk_by(|a, b| a.game == b.game) {
        text += &paragraph(&bold(rows[0].game));
        for row in rows {
            let aliases = Some(row.aliases.join(", ")).filter(|it| !it.is_empty());
            let aliases = aliases.map(|it| format!(" (also {it})")).unwrap_or_default();
            text += &entry(&format!("{}{aliases}", row.name), row.rule);
        }
        text += "\n";
    }
    text += &paragraph(&bold("your own, in either game; LABEL= in front gives it a name"));
    text + &OWN.map(|(name, rule)| entry(name, rule)).concat()
}

pub(crate) fn table_rows<G: Game>(rows: &[TableRow<G>]) -> String {
    let mut grid = Grid::new([">position", ">move", ">weight"]);
    for (position, chosen, weight) in rows {
        grid.row([position.to_string(), chosen.to_string(), weight.to_string()]);
    }
    grid.to_string()
}
