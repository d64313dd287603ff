//! The texts in English.

use super::{Reason, Text};
use crate::game::Value;
use crate::play::Side::{Computer, Person};
use crate::text::{counted, join, list};

fn marbles(count: &u32) -> String {
    counted(*count, "marble")
}

pub(super) fn say(text: &Text) -> String {
    match text {
        Text::TypeForHelp => "Type ? for a hint, or q to quit.".into(),
        Text::Seed(seed) => format!("Seed {seed}."),
        Text::GameNumber(number) => format!("Game {number}."),
        Text::Starts(Person) => "You start.".into(),
        Text::Starts(Computer) => "The computer starts.".into(),
        Text::ComputerPlays(label) => format!("The computer plays {label}."),
        Text::Picture(picture) => picture.clone(),
        Text::NoAnswer => "You typed nothing: a number is needed.".into(),
        Text::Unreadable => "That is not readable text: a number is needed.".into(),
        Text::NotANumber => "That is not a number: write it in digits.".into(),
        Text::NotWhole => "A whole number is needed, in digits alone.".into(),
        Text::Result(Value::Win) => "You win!".into(),
        Text::Result(Value::Draw) => "It is a draw.".into(),
        Text::Result(Value::Loss) => "The computer wins.".into(),
        Text::LostFromStart => {
            "The game was lost from the start: no move of yours could have forced a win.".into()
        }
        Text::Score { person, computer, draws } => {
            let draws = draws.map(|draws| format!(", draws {draws}")).unwrap_or_default();
            format!("Score: you {person}, computer {computer}{draws}.")
        }
        Text::PlayAgain => "Play again? (y/n)".into(),
        Text::YesOrNo => "Please answer yes or no.".into(),
        Text::Goodbye => "Thanks for playing!".into(),

        Text::NimRules => "Nim: take at least one marble, and at most half of the heap. Whoever \
                           has to take the last marble loses."
            .into(),
        Text::HeapHas(count) => format!("The heap has {}.", marbles(count)),
        Text::Heap { marbles: count, picture } => format!("Heap: {}\n{picture}", marbles(count)),
        Text::HowMany { most: 1 } => "How many do you take (only 1)?".into(),
        Text::HowMany { most } => format!("How many do you take (1 to {most})?"),
        Text::TooFew => "Too few: you must take at least 1 marble.".into(),
        Text::TooMany { most } => format!("Too many: you can take at most {}.", marbles(most)),
        Text::Took { side: Person, taken, left } => {
            format!("You take {}, leaving {left}.", marbles(taken))
        }
        Text::Took { side: Computer, taken, left } => {
            format!("The computer takes {}, leaving {left}.", marbles(taken))
        }
        Text::LastMarble(Person) => "You have to take the last marble.".into(),
        Text::LastMarble(Computer) => "The computer has to take the last marble.".into(),
        Text::TakeAndWin { take, leave: 1 } => {
            format!("Hint: take {take}. That leaves the last marble to the computer.")
        }
        Text::TakeAndWin { take, leave } => format!(
            "Hint: take {take}. That leaves {leave}, a power of two less one. Whatever the \
             computer takes, you can then leave the next such number, down to 1."
        ),
        Text::HeapIsLost(heap) => format!(
            "Hint: {heap} is a power of two less one, so every move loses against best play. \
             Take 1, and hope for a mistake."
        ),
        Text::WrongTake { heap, taken, better } => format!(
            "You threw the game away at {}, when you took {taken}. Taking {better} would have \
             left {}, and won.",
            marbles(heap),
            heap - better
        ),

        Text::TrisRules => "Tris (tic-tac-toe): three in a line wins.".into(),
        Text::YouAre(mark) => format!("You are {mark}."),
        Text::WhichCell(free) => format!("Which cell ({})?", join(free, " ")),
        Text::NoSuchCell => "There is no such cell: they go from 1 to 9.".into(),
        Text::CellIsTaken(cell) => format!("Cell {cell} is taken."),
        Text::Marked { side: Person, cell } => format!("You take cell {cell}."),
        Text::Marked { side: Computer, cell } => format!("The computer takes cell {cell}."),
        Text::Line(Person, cells) => format!("You have three in a line: {}.", join(cells, "-")),
        Text::Line(Computer, cells) => {
            format!("The computer has three in a line: {}.", join(cells, "-"))
        }
        Text::BoardIsFull => "The board is full.".into(),
        Text::BestCells(_, Reason::AllDraw) => {
            format!("Hint: any free cell. {}", because(Reason::AllDraw))
        }
        Text::BestCells(cells, reason) => {
            format!("Hint: cell {}. {}", list(cells, "or"), because(*reason))
        }
        Text::WrongCell { nth, cell, better } => format!(
            "You threw the game away on your move {nth}, with cell {cell}. Better was cell {}.",
            list(better, "or")
        ),

        Text::YourTurn => "Your turn.".into(),
        Text::Thinking => "The computer is thinking…".into(),
        Text::Keys => "Click, 1-9, or arrows and Enter.  ? hint  q quit".into(),
        Text::AnotherGame => "Play again?".into(),
        Text::Yes => "Yes (y)".into(),
        Text::No => "No (n)".into(),
        Text::WindowTooSmall => "The window is too small. Enlarge it, or press q.".into(),
    }
}

fn because(reason: Reason) -> &'static str {
    match reason {
        Reason::CompletesLine => "It completes your line.",
        Reason::TwoThreats => "It makes two threats at once, and only one can be blocked.",
        Reason::ForcesWin => "From there you can force a win, whatever the computer does.",
        Reason::Blocks => "It blocks the computer's line.",
        Reason::KeepsDraw => "It keeps the draw; after any other the computer can force a win.",
        Reason::AllDraw => "With best play, each of them leads to a draw.",
        Reason::AlreadyLost => "Every move loses against best play, so hope for a mistake.",
    }
}
