//! A game of Tris, drawn as boards side by side.

use super::kit::TrisKit;
use crate::game::{Game, Move, Record, Turn};
use crate::games::{Board, Cell, Tris};
use crate::kits::{BoardPicture, CellPicture, Pictures};
use crate::text::{clipped, green_or_red};

/// The columns that one board takes.
const BOARD_WIDTH: usize = 7;

impl Pictures<Tris> for TrisKit {
    fn draw_game(&self, game: &Record<Tris>, _: [&str; 2], mistake: Option<usize>) -> String {
        let panels: Vec<Vec<String>> = game.turns().map(|turn| panel(&turn, mistake)).collect();
        let mut text = String::new();
        for row in 0..panels.first().map_or(0, Vec::len) {
            let line: String = panels.iter().map(|panel| format!(" {}", panel[row])).collect();
            if !line.trim().is_empty() {
                text += line.trim_end();
                text += "\n";
            }
        }
        text
    }

    fn caption(&self, turn: &Turn<Tris>) -> String {
        format!("{} in {}", turn.position.to_move(), turn.chosen)
    }

    fn board(&self, board: Board) -> Option<BoardPicture> {
        Some(picture(board))
    }
}

pub(super) fn picture(board: Board) -> BoardPicture {
    let cells = Cell::ALL.map(|cell| CellPicture {
        number: cell.number(),
        mark: board.mark(cell),
        is_winning: board.wins_through(cell),
    });
    BoardPicture { columns: 3, cells: cells.to_vec() }
}

/// The lines of one move: a caption, the board after it, and a word if it went wrong.
fn panel(turn: &Turn<Tris>, mistake: Option<usize>) -> Vec<String> {
    let after = Tris::play(turn.position, turn.chosen);
    let caption = format!("{}. {}{}", turn.ply, turn.position.to_move(), turn.chosen);
    let mut lines = vec![format!(" {:1$}", clipped(&caption, BOARD_WIDTH - 1), BOARD_WIDTH - 1)];
    for row in picture(after.unwrap_or(turn.position)).rows() {
        lines.push(row_with_brackets(row, turn.chosen));
    }
    lines.push(match after {
        None => green_or_red(false, "illegal"),
        Some(_) if mistake == Some(turn.ply) => green_or_red(false, "mistake"),
        Some(_) => " ".repeat(BOARD_WIDTH),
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
