//! Reads the marks on a board.

use super::board_rules::BoardRules;
use super::marks::{Mark, Marks};
use crate::core::error::RulesError;
use crate::core::game::Move;
use crate::core::text::quoted;

impl BoardRules {
    /// Reads the cells in reading order: `X` and `O` in either case, and `.`, `-`, `_` or a space
    /// for a free cell.
    ///
    /// ```
    /// use nimtris::{BoardRules, Mark};
    ///
    /// let rules = BoardRules::new(2, 3, 3)?;
    /// assert_eq!(rules.marks("X..o.x")?.to_move(), Mark::O);
    /// assert!(rules.marks("XXXOOO").is_err());
    /// # Ok::<(), nimtris::RulesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no such board, or no game can come to it.
    pub fn marks(&self, text: &str) -> Result<Marks, RulesError> {
        if text.len() != self.cells() as usize {
            return Err(self.malformed(text));
        }
        let mut marks = Marks::EMPTY;
        for (cell, symbol) in (1..).map(Move::new).zip(text.chars()) {
            match symbol {
                'X' | 'x' => marks = marks.with(Mark::X, cell),
                'O' | 'o' => marks = marks.with(Mark::O, cell),
                '.' | '-' | '_' | ' ' => {}
                _ => return Err(self.malformed(text)),
            }
        }
        if let Some(reason) = self.why_impossible(marks) {
            let board = text.to_uppercase().replace(['-', '_', ' '], ".");
            return Err(RulesError(format!("board {board} is impossible: {reason}")));
        }
        Ok(marks)
    }

    fn malformed(&self, text: &str) -> RulesError {
        let cells = self.cells() as usize;
        let example: String = "X...O".chars().chain(std::iter::repeat('.')).take(cells).collect();
        RulesError(format!(
            "{} is not a board of {}x{}; write {cells} cells of X, O and '.', such as {example}",
            quoted(text),
            self.rows(),
            self.columns()
        ))
    }

    fn why_impossible(&self, marks: Marks) -> Option<&'static str> {
        let (xs, os) = (marks.of(Mark::X).count_ones(), marks.of(Mark::O).count_ones());
        if xs != os && xs != os + 1 {
            return Some("X moves first, so it has as many marks as O, or one more");
        }
        // The move that ended the game is part of every filled line.
        let mut in_every_line = u32::MAX;
        for line in self.filled_lines(marks.of_last_mover()) {
            in_every_line &= line;
        }
        if in_every_line == 0 || self.filled_lines(marks.of(marks.to_move())).next().is_some() {
            return Some("a move was made after the game had been won");
        }
        None
    }
}
