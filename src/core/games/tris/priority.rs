//! Tris strategies that are a list of rules of thumb.

use std::fmt;
use std::str::FromStr;

use super::board_rules::BoardRules;
use super::marks::Marks;
use crate::core::error::RulesError;
use crate::core::game::{Habit, Moves, Pick, Rules, Variant, VariantPosition};
use crate::core::strategy::{Choice, Strategy};
use crate::core::text::{join, quoted};

// Sets of cells on 3 × 3: bit `n` stands for cell `n`.
const CENTRE: u32 = 1 << 5;
const CORNERS: u32 = 1 << 1 | 1 << 3 | 1 << 7 | 1 << 9;
const SIDES: u32 = 1 << 2 | 1 << 4 | 1 << 6 | 1 << 8;

/// Any cell of the first rule that has one, each as likely as any other; else any free cell.
///
/// It is read from, and displayed as, the rules' names with commas between.
///
/// ```
/// use nimtris::{BoardRules, Marks, Priority, Seat, Variant, Verdict, audit};
///
/// let careful: Priority = "win,block,block-fork,centre,corner".parse()?;
/// let starts = Variant::new(BoardRules::default()).start(Marks::EMPTY);
/// assert_eq!(audit(&careful, Seat::Second, &starts)?.verdict, Verdict::Unbeatable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Priority {
    rules: Vec<PriorityRule>,
}

/// A rule of thumb, which picks some of the free cells. The last four pick none except on 3 × 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum PriorityRule {
    /// Complete a line.
    Win,
    /// Take a cell that would complete the opponent's line.
    Block,
    /// Make a fork: a move after which two different cells would win.
    Fork,
    /// If the opponent has a fork, leave it none, or else threaten to win where blocking is no fork.
    BlockFork,
    /// Take the centre.
    Centre,
    /// Take a corner.
    Corner,
    /// Take the middle of a side.
    Side,
    /// Take the corner that faces one of the opponent's.
    OppositeCorner,
}

impl Priority {
    /// The strategy that tries these rules in order.
    pub fn new(rules: impl IntoIterator<Item = PriorityRule>) -> Self {
        Self { rules: rules.into_iter().collect() }
    }

    /// The rules, in order.
    pub fn rules(&self) -> &[PriorityRule] {
        &self.rules
    }
}

impl Strategy<Variant<BoardRules>> for Priority {
    fn choose(&self, position: VariantPosition<BoardRules>) -> Choice<'_> {
        let (board, marks) = (position.rules(), position.state());
        for rule in &self.rules {
            let cells = rule.cells(board, marks);
            if cells != 0 {
                return Choice::Uniform(Moves::mask(cells.into()));
            }
        }
        Choice::Uniform(board.legal(marks))
    }

    fn habit(&self) -> Habit {
        match self.rules[..] {
            [PriorityRule::Win] => Habit::Tactical { win: Pick::Any, block: Pick::Never },
            [PriorityRule::Block] => Habit::Tactical { win: Pick::Never, block: Pick::Any },
            [PriorityRule::Win, PriorityRule::Block] => {
                Habit::Tactical { win: Pick::Any, block: Pick::Any }
            }
            _ => Habit::Legal,
        }
    }
}

impl PriorityRule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::BlockFork,
        Self::Centre,
        Self::Corner,
        Self::Side,
        Self::OppositeCorner,
    ];

    /// Whether the rule means anything on this board.
    pub fn applies_to(self, board: &BoardRules) -> bool {
        let is_tactic = matches!(self, Self::Win | Self::Block | Self::Fork | Self::BlockFork);
        is_tactic || (board.rows(), board.columns()) == (3, 3)
    }

    fn cells(self, board: &BoardRules, marks: Marks) -> u32 {
        if !self.applies_to(board) {
            return 0;
        }
        let (own, opponent) = (marks.to_move(), marks.to_move().other());
        let free = board.free_cells(marks);
        match self {
            Self::Win => board.winning_cells(marks, own),
            Self::Block => board.winning_cells(marks, opponent),
            Self::Fork => board.fork_cells(marks, own),
            Self::BlockFork => cells_against_a_fork(board, marks),
            Self::Centre => free & CENTRE,
            Self::Corner => free & CORNERS,
            Self::Side => free & SIDES,
            // The numbers of two cells that face each other add up to 10.
            Self::OppositeCorner => {
                let faces_opponent = |cell: u32| marks.mark(10 - cell) == Some(opponent);
                CORNERS & board.free_cells_where(marks, |cell| faces_opponent(cell.number()))
            }
        }
    }
}

fn cells_against_a_fork(board: &BoardRules, marks: Marks) -> u32 {
    let (own, opponent) = (marks.to_move(), marks.to_move().other());
    if board.fork_cells(marks, opponent) == 0 {
        return 0;
    }
    board.free_cells_where(marks, |cell| {
        let after = marks.with(own, cell);
        let (forks, threats) = (board.fork_cells(after, opponent), board.winning_cells(after, own));
        forks == 0 || threats != 0 && threats & forks == 0
    })
}

/// Ignores letter case, and takes `_` for `-` and `center` for `centre`.
impl FromStr for PriorityRule {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let name = text.trim().to_lowercase().replace('_', "-").replace("center", "centre");
        match Self::ALL.iter().find(|rule| rule.to_string() == name) {
            Some(&rule) => Ok(rule),
            None => Err(RulesError(format!(
                "{} is not a rule of priority; the rules are {}",
                quoted(text),
                join(Self::ALL, ", ")
            ))),
        }
    }
}

impl fmt::Display for Priority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&join(&self.rules, ","))
    }
}

impl FromStr for Priority {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Ok(Self { rules: text.split(',').map(str::parse).collect::<Result<_, _>>()? })
    }
}
