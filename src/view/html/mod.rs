//! A position or a game as HTML, for a page that includes [`STYLE`].
//!
//! Every word comes from the caller, so that a page may be in any language. A picture escapes its
//! own text, and goes into a template as `{{ picture|safe }}`.

use askama::Template;

use super::text::caption;
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Record, Turn};
use crate::kits::{CellPicture, Kit};

/// The style sheet of every page.
pub(crate) const STYLE: &str = include_str!("../../../templates/view/page.css");

/// A position with more marbles is shown only as a number.
const MOST_MARBLES: u32 = 130;

/// A board whose free cells show their numbers, or else marbles.
#[derive(Template)]
#[template(path = "view/position.html")]
pub(crate) struct PositionPicture {
    columns: usize,
    cells: Vec<Cell>,
    piles: Vec<Pile>,
    spelling: String,
}

struct Cell {
    number: u32,
    text: String,
    /// Its class in the style sheet.
    class: &'static str,
}

struct Pile {
    left: u32,
    /// By the last move. They are drawn hollow.
    taken: u32,
}

/// A game, move by move.
#[derive(Template)]
#[template(path = "view/game.html")]
pub(crate) struct GamePicture {
    pub steps: Vec<Step>,
}

/// One move of a game.
pub(crate) struct Step {
    pub player: String,
    /// It begins as the kit's: `31 − 4`, `X in 5`.
    pub caption: String,
    /// A step that has a note is framed.
    pub note: Option<String>,
    after: PositionPicture,
}

impl PositionPicture {
    pub fn new(kit: &dyn Kit, position: Position) -> Self {
        let (mut columns, mut cells) = (0, Vec::new());
        if let Some(board) = kit.board(position) {
            columns = board.columns;
            cells = board.cells.iter().map(Cell::new).collect();
        }
        let piles = kit.piles(position).into_iter().map(|left| Pile { left, taken: 0 }).collect();
        Self { columns, cells, piles, spelling: kit.spell_position(position).to_string() }
    }

    /// Colours the cell of a wrong move and those of the better ones. Marbles stay as they are.
    pub fn with_moves(mut self, wrong: Move, better: &[Move]) -> Self {
        for cell in &mut self.cells {
            if Move::new(cell.number) == wrong {
                cell.class = "wrong";
            } else if better.contains(&Move::new(cell.number)) {
                cell.class = "better";
            }
        }
        self
    }

    /// The position after a move, with what the move changed. An illegal move changes nothing.
    fn after(kit: &dyn Kit, turn: &Turn<AnyGame>) -> Self {
        let Some(next) = turn.position.play(turn.chosen) else {
            return Self::new(kit, turn.position).with_moves(turn.chosen, &[]);
        };
        let mut picture = Self::new(kit, next);
        for cell in &mut picture.cells {
            if Move::new(cell.number) == turn.chosen && cell.class == "old" {
                cell.class = "new";
            }
        }
        for (pile, before) in picture.piles.iter_mut().zip(kit.piles(turn.position)) {
            pile.taken = before - pile.left;
        }
        picture
    }

    fn shows_marbles(&self) -> bool {
        self.piles.iter().map(|pile| pile.left + pile.taken).sum::<u32>() <= MOST_MARBLES
    }
}

impl Cell {
    fn new(cell: &CellPicture) -> Self {
        let class = if cell.mark.is_none() {
            "free"
        } else if cell.is_winning {
            "line"
        } else {
            "old"
        };
        Self { number: cell.number, text: cell.mark_or_number(), class }
    }
}

impl GamePicture {
    /// `players` are short names for the first mover and the second.
    pub fn new(kit: &dyn Kit, game: &Record<AnyGame>, players: [&str; 2]) -> Self {
        let step = |turn: Turn<AnyGame>| Step {
            player: players[turn.seat as usize].to_owned(),
            caption: caption(kit, &turn),
            note: None,
            after: PositionPicture::after(kit, &turn),
        };
        Self { steps: game.turns().map(step).collect() }
    }

    /// Frames the move with this ply, counted from 1, and writes a word under it.
    pub fn with_note(mut self, ply: Option<usize>, note: &str) -> Self {
        if let Some(step) = ply.and_then(|ply| self.steps.get_mut(ply - 1)) {
            step.note = Some(note.to_owned());
        }
        self
    }
}
