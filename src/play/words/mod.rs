//! Everything that is said to a person at play.
//!
//! Each language matches on [`Text`] with no catch-all arm, so a missing text does not compile.

mod english;
mod italian;

use super::Side;
use crate::game::{Move, Value};
use crate::games::{Cell, Mark};
use crate::text::join;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Italian,
}

#[derive(Clone, Debug)]
pub(crate) enum Text {
    // Either game.
    TypeForHelp,
    Seed(u64),
    GameNumber(u64),
    Starts(Side),
    ComputerPlays(String),
    /// The same in every language.
    Picture(String),
    NoAnswer,
    Unreadable,
    NotANumber,
    NotWhole,
    Result(Value),
    LostFromStart,
    Score {
        person: u64,
        computer: u64,
        draws: Option<u64>,
    },
    PlayAgain,
    YesOrNo,
    Goodbye,

    // Nim.
    NimRules,
    HeapHas(u32),
    Heap {
        marbles: u32,
        picture: String,
    },
    HowMany {
        most: u32,
    },
    TooFew,
    TooMany {
        most: u32,
    },
    Took {
        side: Side,
        taken: u32,
        left: u32,
    },
    LastMarble(Side),
    TakeAndWin {
        take: u32,
        leave: u32,
    },
    HeapIsLost(u32),
    WrongTake {
        heap: u32,
        taken: u32,
        better: u32,
    },

    // Tris.
    TrisRules,
    YouAre(Mark),
    WhichCell(Vec<Move>),
    NoSuchCell,
    CellIsTaken(Cell),
    Marked {
        side: Side,
        cell: Move,
    },
    Line(Side, Vec<Cell>),
    BoardIsFull,
    BestCells(Vec<Move>, Reason),
    /// The person's `nth` move.
    WrongCell {
        nth: usize,
        cell: Move,
        better: Vec<Move>,
    },

    // The full-screen board.
    YourTurn,
    Thinking,
    Keys,
    AnotherGame,
    Yes,
    No,
    WindowTooSmall,
}

/// Why some cells are the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    CompletesLine,
    TwoThreats,
    ForcesWin,
    Blocks,
    KeepsDraw,
    AllDraw,
    AlreadyLost,
}

impl Language {
    pub fn of_locale() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default().to_lowercase();
        if locale.split(['-', '_']).next() == Some("it") { Self::Italian } else { Self::English }
    }

    pub(super) fn say(self, text: &Text) -> String {
        match self {
            Self::English => english::say(text),
            Self::Italian => italian::say(text),
        }
    }

    pub(super) fn sentences(self, texts: &[Text]) -> String {
        join(texts.iter().map(|text| self.say(text)), " ")
    }
}

/// Reads an answer in lower case, in either language.
pub(super) fn yes_or_no(answer: &str) -> Option<bool> {
    match answer {
        "y" | "yes" | "s" | "si" | "sì" | "sí" | "si'" | "si\u{300}" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
