//! A game of Tris, drawn as boards side by side.

use super::kit::{BoardGame, BoardPosition, TrisKit};
use crate::core::game::{Game, Move, Record, Turn};
use crate::kits::{BoardPicture, CellPicture, Pictures};
use crate::text::{WIDTH, clipped, green_or_red, join};

impl Pictures<BoardGame> for TrisKit {
    fn draw_game(&self, game: &Record<BoardGame>, _: [&str; 2], mistake: Option<usize>) -> String {
        let rules = self.game.rules();
        // A caption such as ` 12. X16` needs more room than ` 4. O5` and `mistake` do.
        let narrowest = if rules.cells() > 9 { 8 } else { 7 };
        let width = (2 * rules.columns() as usize + 1).max(narrowest);
        let panels: Vec<_> = game.turns().map(|turn| panel(&turn, mistake, width)).collect();
        join(panels.chunks(WIDTH / (width + 1)).map(side_by_side), "\n")
    }

    fn caption(&self, turn: &Turn<BoardGame>) -> String {
        format!("{} in {}", turn.position.state().to_move(), turn.chosen)
    }

    fn board(&self, board: BoardPosition) -> Option<BoardPicture> {
        Some(picture(board))
    }
}

pub(super) fn picture(board: BoardPosition) -> BoardPicture {
    let (rules, marks) = (board.rules(), board.state());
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
    }
}

fn side_by_side(panels: &[Vec<String>]) -> String {
    let mut text = String::new();
    for row in 0..panels[0].len() {
        let line: String = panels.iter().map(|panel| format!(" {}", panel[row])).collect();
        if !line.trim().is_empty() {
            text += line.trim_end();
            text += "\n";
        }
    }
    text
}

/// The lines of one move: a caption, the board after it, and a word if it went wrong.
fn panel(turn: &Turn<BoardGame>, mistake: Option<usize>, width: usize) -> Vec<String> {
    let after = BoardGame::play(turn.position, turn.chosen);
    let caption = format!(" {}. {}{}", turn.ply, turn.position.state().to_move(), turn.chosen);
    let mut lines = vec![format!("{:width$}", clipped(&caption, width))];
    for row in picture(after.unwrap_or(turn.position)).rows() {
        lines.push(format!("{:width$}", row_with_brackets(row, turn.chosen)));
    }
    let warning = |word: &str| green_or_red(false, word) + &" ".repeat(width - word.len());
    lines.push(match after {
        None => warning("illegal"),
        Some(_) if mistake == Some(turn.ply) => warning("mistake"),
        Some(_) => " ".repeat(width),
    });
    lines
}

/// ` X[O]. `, with the newest mark in brackets.
fn row_with_brackets(row: &[CellPicture], newest: Move) -> String {
    let mut text = String::new();
    let mut after_last_cell = ' ';
    for cell in row {
        let is_newest = Move::new(cell.number) == newest;
        text.push(if is_newest { '[' } else { after_last_cell });
        text += &cell.symbol();
        after_last_cell = if is_newest { ']' } else { ' ' };
    }
    text.push(after_last_cell);
    text
}
