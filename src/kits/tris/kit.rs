//! A board's start, limits and strategies.

use super::about::ABOUT;
use crate::core::game::{Game, MOST_RANKED_MOVES, Starts, Variant, VariantPosition};
use crate::core::games::{BoardRules, BoardWeightedProduct, Marks, Priority, RulesError};
use crate::core::strategy::{Random, Strategy};
use crate::kits::solved::Solved;
use crate::kits::{About, ConsoleGame, Kit, StartNames};

pub(crate) type BoardGame = Variant<BoardRules>;
pub(super) type BoardPosition = VariantPosition<BoardRules>;

/// The most free cells for exact work that is done unasked, or position by position. Each more
/// has about three times the positions.
const MOST_EXACT_CELLS: u32 = 12;
/// The most free cells for solving, odds and audits: as many as a board's ranking takes.
const MOST_SOLVED_CELLS: u32 = MOST_RANKED_MOVES as u32;

pub(crate) struct TrisKit {
    pub(super) game: BoardGame,
    starts: Starts<BoardGame>,
    solved: Solved<BoardGame>,
}

impl TrisKit {
    pub(super) fn new(rules: BoardRules, start: Marks) -> Self {
        let game = Variant::new(rules);
        Self { game, starts: game.start(start), solved: Solved::new() }
    }

    pub fn classic() -> Self {
        Self::new(BoardRules::default(), Marks::EMPTY)
    }

    fn priority(&self, rules: &str) -> Result<Priority, String> {
        let priority: Priority = rules.parse().map_err(|error: RulesError| error.to_string())?;
        match priority.rules().iter().find(|rule| !rule.applies_to(self.game.rules())) {
            None => Ok(priority),
            Some(rule) => Err(format!(
                "the rule {rule} of priority is for the 3x3 board; any board has win, block, fork \
                 and block-fork"
            )),
        }
    }
}

impl Kit<BoardGame> for TrisKit {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn spell_rules(&self) -> String {
        self.game.rules().to_string()
    }

    fn has_classic_rules(&self) -> bool {
        *self.game.rules() == BoardRules::default()
    }

    fn starts(&self) -> &Starts<BoardGame> {
        &self.starts
    }

    fn name_starts(&self, starts: &[BoardPosition]) -> StartNames {
        let marked = starts.iter().filter(|board| board.state() != Marks::EMPTY);
        let parts: Vec<String> = marked.map(ToString::to_string).collect();
        StartNames { from: parts.join("|"), parts, noun: "from", ..StartNames::default() }
    }

    fn check_small_from(&self, board: BoardPosition) -> Result<(), String> {
        let free = BoardGame::legal(board).len();
        if free <= MOST_EXACT_CELLS {
            return Ok(());
        }
        Err(format!(
            "a board with {free} free cells is past the limit of {MOST_EXACT_CELLS} for listing or \
             sampling every position; start later in the game with --from, or use simulate, replay \
             or tournament, which only play"
        ))
    }

    fn check_solvable_from(&self, board: BoardPosition) -> Result<(), String> {
        let free = BoardGame::legal(board).len();
        if free <= MOST_SOLVED_CELLS {
            return Ok(());
        }
        Err(format!(
            "a board with {free} free cells is past the limit of {MOST_SOLVED_CELLS} for exact \
             work; start later in the game with --from, or use simulate, replay or tournament \
             with weighted-product, priority, minimax or mcts"
        ))
    }

    fn built_in(&self, name: &str) -> Result<Box<dyn Strategy<BoardGame>>, String> {
        if let Some(rules) = name.strip_prefix("priority:") {
            return Ok(Box::new(self.priority(rules)?));
        }
        match name {
            "weighted-product" => Ok(Box::new(BoardWeightedProduct)),
            "random" => Ok(Box::new(Random)),
            "perfect" => self.solved.perfect(self, name),
            "exploiter" => self.solved.exploiter(self),
            _ => Err(format!("Tris has no strategy called {name}")),
        }
    }

    fn console_game(&self) -> Result<ConsoleGame, String> {
        if self.has_classic_rules() && self.starts.positions()[0].state() == Marks::EMPTY {
            return Ok(ConsoleGame::Board);
        }
        Err(ConsoleGame::NOT_FOR_THESE_RULES.to_owned())
    }

    #[cfg(feature = "cli")]
    fn coach(&self) -> &dyn crate::kits::Coach<BoardGame> {
        self
    }
}
