//! The kit of Tris. A position is its cells in reading order, and a move is a cell's number.

use std::sync::OnceLock;

use super::TRIS;
use crate::core::any_game::{AnyGame, Position, Typed};
use crate::core::error::Error;
use crate::core::exact::Progress;
use crate::core::game::{MOST_RANKED_MOVES, Move, Starts, Value};
use crate::core::games::{BoardRules, Marks, Symmetries, prove_moves};
use crate::core::text::{grouped, join};
use crate::kits::about::About;
use crate::kits::kit::Kit;
use crate::kits::picture::{BoardPicture, CellPicture, Picture};
use crate::kits::setting::StartNames;

/// The most free cells for exact work that is done unasked, or position by position. Each more
/// has about three times the positions.
const MOST_EXACT_CELLS: u32 = 12;

/// The most free cells for solving, odds and audits: as many as a board's ranking takes.
const MOST_SOLVED_CELLS: u32 = MOST_RANKED_MOVES as u32;

pub(crate) struct TrisKit {
    pub game: Typed<BoardRules>,
    starts: Starts<AnyGame>,
    symmetries: OnceLock<Symmetries>,
}

impl TrisKit {
    pub fn new(rules: BoardRules, start: Marks) -> Self {
        let game = Typed::new(rules);
        Self::at(game, game.position(start))
    }

    pub fn at(game: Typed<BoardRules>, start: Position) -> Self {
        Self { game, starts: Starts::one(start), symmetries: OnceLock::new() }
    }
}

impl Kit for TrisKit {
    fn about(&self) -> &'static About {
        &TRIS
    }

    fn starts(&self) -> &Starts<AnyGame> {
        &self.starts
    }

    fn spell_rules(&self) -> String {
        self.game.rules().to_string()
    }

    fn check_small_from(&self, board: Position) -> Result<(), String> {
        let free = board.legal().len();
        if free <= MOST_EXACT_CELLS {
            return Ok(());
        }
        Err(format!(
            "a board with {free} free cells is past the limit of {MOST_EXACT_CELLS} for listing or \
             sampling every position; start later in the game with --from, or use simulate, replay \
             or tournament, which only play"
        ))
    }

    fn why_illegal(&self, board: Position, cell: Move) -> String {
        if board.ended().is_some() {
            return format!("the game is over in {board}, so no move is due");
        }
        let exists = (1..=self.game.rules().cells()).contains(&cell.number());
        let fault = if exists { "is taken" } else { "does not exist" };
        let free = join(board.legal().iter(), " ");
        format!("cell {cell} {fault} in {board}; the free cells are {free}")
    }

    fn check_solvable_from(&self, board: Position) -> Result<(), String> {
        let free = board.legal().len();
        if free <= MOST_SOLVED_CELLS {
            return Ok(());
        }
        Err(format!(
            "a board with {free} free cells is past the limit of {MOST_SOLVED_CELLS} for exact \
             work; start later in the game with --from, or use solve, or simulate, replay or \
             tournament with weighted-product, priority, minimax or mcts"
        ))
    }

    fn has_classic_rules(&self) -> bool {
        *self.game.rules() == BoardRules::default()
    }

    fn name_starts(&self, starts: &[Position]) -> StartNames {
        StartNames::spelt(
            starts.iter().copied().filter(|board| board.state::<BoardRules>() != Marks::EMPTY),
        )
    }

    fn read_position(&self, text: &str) -> Result<Position, String> {
        Ok(self.game.position(read_marks(self.game.rules(), &text.replace(['/', '|'], ""))?))
    }

    fn prove_moves(&self, board: Position, progress: Progress) -> Result<Vec<Value>, String> {
        prove_moves(self.game.rules(), board.state::<BoardRules>(), progress).map_err(|error| match error {
        Error::TooLarge { limit } => format!(
            "this board is still unsolved after {} positions, which is the limit; start later in the game with --from",
            grouped(limit as u64)
        ),
        error => error.to_string(),
    })
    }

    fn canonical(&self, board: Position) -> u64 {
        self.symmetries.get_or_init(|| Symmetries::of(self.game.rules())).canonical(board.code())
    }

    fn picture(&self, board: Position) -> Picture {
        Picture::Board(picture(board))
    }

    fn coach(&self) -> Option<&dyn crate::kits::Coach> {
        Some(self)
    }
}

pub(super) fn picture(board: Position) -> BoardPicture {
    let (rules, marks) = (board.rules::<BoardRules>(), board.state::<BoardRules>());
    let mut winning = 0;
    for line in rules.filled_lines(marks.of_last_mover()) {
        winning |= line;
    }
    let cell = |number| CellPicture {
        number,
        mark: marks.mark(number),
        is_winning: winning >> number & 1 == 1,
    };
    BoardPicture {
        columns: rules.columns() as usize,
        cells: (1..=rules.cells()).map(cell).collect(),
        to_move: marks.to_move(),
    }
}

pub(crate) fn read_marks(rules: &BoardRules, text: &str) -> Result<Marks, String> {
    // Spreadsheets correct three dots to an ellipsis as they are typed.
    let text = text.replace('…', "...");
    let mut refusal = match rules.marks(&text) {
        Ok(marks) => return Ok(marks),
        Err(error) => error.to_string(),
    };
    if text.len() != rules.cells() as usize && text.chars().all(|cell| "XOxo.-_".contains(cell)) {
        refusal += "; or for another board, give --board";
    }
    Err(refusal)
}
