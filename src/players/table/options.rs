//! What the user can say about how tables are read and played.

use std::fmt;

use super::games::{MarkRole, Symbol};
use super::names::NumberKind;
use crate::text::{Flag, Flags, join, quoted};

/// Where the help lists them.
pub(crate) const TABLES_AND_BOTS: &str = "Tables and bots";

const TIES: Flag = table_flag(
    "ties",
    "WHICH",
    "Which of a Q-table's equal best moves is played [default: uniform]",
)
.one_of(&["uniform", "first", "last"]);
const UNSEEN: Flag = table_flag(
    "unseen",
    "VALUE",
    "The value of a legal move that has no row in a Q-table. Without it, it is never played",
);
pub(crate) const MOVER: Flag =
    table_flag("mover", "MARK", "A table's boards all show the player to move with this mark");
pub(crate) const FIRST_MARK: Flag = table_flag(
    "first-mark",
    "MARK",
    "The mark that moves first on a table's boards, if that is not X or 1",
);
const CELLS: Flag =
    table_flag("cells", "FROM", "The number of a table's first move, where legality does not tell")
        .one_of(&["0", "1"]);
const NUMBERS: Flag = table_flag(
    "numbers",
    "KIND",
    "Whether a table plays its highest number, draws moves in proportion, or moves to the position \
     with the highest number",
)
.one_of(&["values", "weights", "afterstates"]);

pub(crate) const TABLE_FLAGS: &[Flag] = &[TIES, UNSEEN, MOVER, FIRST_MARK, CELLS, NUMBERS];

const fn table_flag(name: &'static str, value: &'static str, help: &'static str) -> Flag {
    Flag::new(name, value, help).under(TABLES_AND_BOTS).rare()
}

/// Which of a Q-table's equal best moves is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Ties {
    Uniform,
    First,
    Last,
}

/// Each is `None` unless it was given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TableOptions {
    pub(super) ties: Option<Ties>,
    /// The value of a legal move that has no row. It is finite, or minus infinity.
    pub(super) unseen: Option<f64>,
    pub(super) role: Option<MarkRole>,
    /// The number of the first move.
    pub(super) cells: Option<i64>,
    pub(super) numbers: Option<NumberKind>,
}

/// All that the reader is told.
#[derive(Clone, Copy)]
pub(crate) struct TableLoading {
    pub table: TableOptions,
    /// Whether it plays at random where it has no row.
    pub random_if_missing: bool,
    /// For an audit to find. If not, they are refused.
    pub keeps_illegal_moves: bool,
}

impl TableOptions {
    /// The kind of its numbers, if that is [`NumberKind::Afterstate`], which no file can show.
    pub(super) fn afterstates(self) -> Option<NumberKind> {
        self.numbers.filter(|&kind| kind == NumberKind::Afterstate)
    }

    pub fn read(flags: &Flags) -> Result<Self, String> {
        flags.refuse_both(MOVER, FIRST_MARK)?;
        let mover = flags.read(MOVER, read_mark)?.map(MarkRole::Mover);
        let first_mark = flags.read(FIRST_MARK, read_mark)?.map(MarkRole::First);
        Ok(Self {
            ties: flags.choice(TIES, &[Ties::Uniform, Ties::First, Ties::Last])?,
            unseen: flags.read(UNSEEN, read_value)?,
            role: mover.or(first_mark),
            cells: flags.choice(CELLS, &[0, 1])?,
            numbers: flags.choice(
                NUMBERS,
                &[NumberKind::Value, NumberKind::Weight, NumberKind::Afterstate],
            )?,
        })
    }
}

/// The flags that would give these options. Nothing if no option is set.
impl fmt::Display for TableOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [
            self.role.map(|role| match role {
                MarkRole::First(mark) => format!("--first-mark {mark}"),
                MarkRole::Mover(mark) => format!("--mover {mark}"),
            }),
            self.cells.map(|first| format!("--cells {first}")),
            self.numbers.map(|kind| format!("--numbers {kind}")),
            self.ties.map(|ties| format!("--ties {ties}")),
            self.unseen.map(|value| format!("--unseen {value}")),
        ];
        f.write_str(&join(words.into_iter().flatten(), " "))
    }
}

fn read_value(text: &str) -> Result<f64, String> {
    match text.trim().parse::<f64>() {
        Ok(value) if value < f64::INFINITY => Ok(value),
        _ => Err(format!("write a number such as 0, 0.5 or -inf, and not {}", quoted(text))),
    }
}

fn read_mark(text: &str) -> Result<Symbol, String> {
    match Symbol::read(text) {
        Some(Symbol::Blank) | None => {
            Err(format!("write a mark such as X, O, 1 or -1, and not {}", quoted(text)))
        }
        Some(mark) => Ok(mark),
    }
}
