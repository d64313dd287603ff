//! Tris: its names, flags and strategies.

mod coach;
mod kit;

pub(crate) use kit::{TrisKit, read_marks};

use super::about::{About, BuiltIn, EXPLOITER, PERFECT, Parameter, RANDOM};
use super::kit::Kit;
use crate::core::any_game::OwnedStrategy;
use crate::core::error::RulesError;
use crate::core::game::Rules;
use crate::core::games::{BoardRules, BoardWeightedProduct, Marks, Priority};
use crate::core::monitor::Monitor;
use crate::core::text::quoted;
use crate::text::{Flag, Flags};

const HEADING: &str = "Rules of Tris";
/// A rule that is named again changes nothing, so nobody needs more.
const MOST_RULES: usize = 12;

const BOARD: Flag =
    Flag::new("board", "RxC", "Rows by columns, up to 25 cells").default("3x3").under(HEADING);
const LINE: Flag =
    Flag::new("line", "K", "How many marks in a line win [default: the board's shorter side]")
        .under(HEADING)
        .rare();
const FROM: Flag = Flag::new(
    "from",
    "POSITION",
    "Start from this board, such as X...O....; the first player is whoever moves next",
)
.under(HEADING)
.rare();

pub(crate) const TRIS: About = About {
    name: "tris",
    aliases: &["tic-tac-toe", "tic_tac_toe", "tictactoe"],
    title: "Tris",
    has_draws: true,
    flags: &[BOARD, LINE, FROM],
    make_kit,
    classic: "weighted-product",
    random: "random",
    built_ins: &[
        BuiltIn {
            name: "weighted-product",
            aliases: &[],
            rule: "Own cells weigh 5, the opponent's 3 and empty ones 1. Complete the first line \
                   whose product is 25; else block the first whose product is 9; else take a random \
                   free cell. Lines are scanned rows, columns, 1-5-9, 3-5-7. With lines of K cells, \
                   the products are 5^(K-1) and 3^(K-1).",
            is_listed: true,
            parameter: None,
            make: |kit, _| Ok(kit.largest_start().typed().strategy(BoardWeightedProduct)),
        },
        RANDOM,
        PERFECT,
        EXPLOITER,
        BuiltIn {
            name: "priority",
            aliases: &[],
            rule: "Any cell of the first rule that has one, else any free cell. The rules are win; \
                   block; fork, after which two cells would win; block-fork; and on 3x3 also centre, \
                   corner, side and opposite-corner.",
            is_listed: false,
            parameter: Some(Parameter { placeholder: "RULE,RULE,…", canonical: canonical_rules }),
            make: priority,
        },
    ],
};

fn make_kit(flags: &Flags, _: &dyn Monitor) -> Result<Box<dyn Kit>, String> {
    let (rows, columns) = flags.value(BOARD, read_shape)?;
    let line = flags.read(LINE, read_line)?.unwrap_or(rows.min(columns));
    let rules = BoardRules::new(rows, columns, line).map_err(|error| error.to_string())?;
    let start = flags.read(FROM, |text| read_start(&rules, text))?.unwrap_or(Marks::EMPTY);
    Ok(Box::new(TrisKit::new(rules, start)))
}

fn read_shape(text: &str) -> Result<(u32, u32), String> {
    if let Some((rows, columns)) = text.split_once(['x', 'X', '×', '*'])
        && let (Ok(rows), Ok(columns)) = (rows.trim().parse(), columns.trim().parse())
    {
        return Ok((rows, columns));
    }
    Err(format!("{} is not rows by columns; write 3x4 or 4x4", quoted(text)))
}

fn read_line(text: &str) -> Result<u32, String> {
    let refusal = |_| format!("{} is not a number of cells; write 3 or 4", quoted(text));
    text.trim().parse().map_err(refusal)
}

/// The rows may have `/` or `|` between them.
fn read_start(rules: &BoardRules, text: &str) -> Result<Marks, String> {
    let marks = read_marks(rules, &text.replace(['/', '|'], ""))?;
    if rules.ended(marks).is_some() {
        return Err(format!("the game is already over in {}", quoted(text)));
    }
    Ok(marks)
}

fn canonical_rules(text: &str) -> Result<String, String> {
    let priority: Priority = text.parse().map_err(|error: RulesError| error.to_string())?;
    if priority.rules().len() > MOST_RULES {
        return Err(format!("priority is past its limit of {MOST_RULES} rules"));
    }
    Ok(priority.to_string())
}

fn priority(kit: &dyn Kit, name: &str) -> Result<OwnedStrategy, String> {
    let game = kit.largest_start().typed::<BoardRules>();
    let rules = name.trim_start_matches("priority:");
    let priority: Priority = rules.parse().map_err(|error: RulesError| error.to_string())?;
    match priority.rules().iter().find(|rule| !rule.applies_to(game.rules())) {
        None => Ok(game.strategy(priority)),
        Some(rule) => Err(format!(
            "the rule {rule} of priority is for the 3x3 board; any board has win, block, fork and \
             block-fork"
        )),
    }
}
