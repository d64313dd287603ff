//! Strategies in words, and as tables.

use crate::kits::{About, Kit};
use crate::players::{GENERAL_STRATEGIES, usage};
use crate::study::export::TableRow;
use crate::text::grid::{Grid, right};
use crate::text::{bold, indented, paragraph};

/// The ways to name a strategy of one's own.
const OWN: [(&str, &str); 4] = [
    (
        "FILE.py, FILE.ipynb, FILE.py:FUNCTION or script:FILE [FUNCTION] [OPTIONS]",
        "A function that picks a move, in a Python script or notebook.",
    ),
    (
        "FILE.csv, FILE.json or table:FILE",
        "A table as a learner saves it, or with the columns position and move, and perhaps weight \
         or value.",
    ),
    ("bot:COMMAND", "A program that reads a position on each line and answers with a move."),
    (
        "console:COMMAND",
        "A whole game that a person plays in a terminal. Only audit and grade take one.",
    ),
];

pub(crate) fn built_ins(games: &[&About]) -> String {
    let mut text = String::new();
    for game in games {
        text += &paragraph(&bold(game.name));
        for built_in in game.built_ins {
            let mut names = usage(built_in);
            if !built_in.aliases.is_empty() {
                names += &format!(" (also {})", built_in.aliases.join(", "));
            }
            text += &entry(&names, built_in.rule);
        }
        text += "\n";
    }
    text += &paragraph(&bold("in either game"));
    for general in &GENERAL_STRATEGIES {
        text += &entry(&format!("{} (such as {})", general.usage(), general.example), general.rule);
    }
    text += "\n";
    text += &paragraph(&bold("your own, in either game; LABEL= in front gives it a name"));
    for (name, rule) in OWN {
        text += &entry(name, rule);
    }
    text
}

fn entry(name: &str, rule: &str) -> String {
    format!("  {name}\n{}", indented("      ", rule))
}

pub(crate) fn table_rows(kit: &dyn Kit, rows: &[TableRow]) -> String {
    let mut grid = Grid::new([right("position"), right("move"), right("weight")]);
    for TableRow { position, chosen, weight } in rows {
        let chosen = kit.spell_move(*position, *chosen);
        grid.row([position.to_string(), chosen.to_string(), weight.to_string()]);
    }
    grid.to_string()
}
