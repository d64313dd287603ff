//! A game drawn move by move.

use super::{Grid, verdict};
use crate::game::{Game, Record, Turn};
use crate::games::{Board, Cell, Heap, Nim, Tris};
use crate::kits::Notation;
use crate::text::{clipped, squeezed};

/// The most marbles that are drawn one by one.
const LONGEST_BAR: u32 = 30;

pub(crate) trait Picture: Notation {
    /// `names` are the first mover's and the second's; `mistake` is a ply to point at.
    fn picture(game: &Record<Self>, names: [&str; 2], mistake: Option<usize>) -> String;
}

impl Picture for Nim {
    fn picture(game: &Record<Self>, names: [&str; 2], mistake: Option<usize>) -> String {
        let mut grid = Grid::new([">ply", "player", ">heap", ">takes", ">leaves", ""]);
        for turn in game.turns() {
            let left = Self::play(turn.position, turn.chosen);
            let remark = match left {
                None => "<- illegal".to_owned(),
                Some(_) if mistake == Some(turn.ply) => "<- the mistake".to_owned(),
                Some(left) => marbles(left, game.start()),
            };
            grid.row([
                turn.ply.to_string(),
                squeezed(names[turn.seat as usize], 16),
                turn.position.to_string(),
                turn.chosen.to_string(),
                left.map_or("-".to_owned(), |heap| heap.to_string()),
                remark,
            ]);
        }
        if game.moves().is_empty() { String::new() } else { grid.to_string() }
    }
}

/// One `o` for each marble, or a bar to scale if the game began with too many.
fn marbles(heap: Heap, start: Heap) -> String {
    match start.marbles() {
        ..=LONGEST_BAR => "o".repeat(heap.marbles() as usize),
        most => "=".repeat((heap.marbles() * LONGEST_BAR).div_ceil(most) as usize),
    }
}

impl Picture for Tris {
    /// The boards side by side, each with its newest mark in brackets.
    fn picture(game: &Record<Self>, _: [&str; 2], mistake: Option<usize>) -> String {
        let mut lines = [const { String::new() }; 5];
        for turn in game.turns() {
            let caption = format!("{}. {}{}", turn.ply, turn.position.to_move(), turn.chosen);
            let after = Self::play(turn.position, turn.chosen);
            let pointer = match after {
                None => verdict(false, "illegal"),
                Some(_) if mistake == Some(turn.ply) => verdict(false, "mistake"),
                Some(_) => " ".repeat(7),
            };
            let [top, middle, bottom] = rows(after.unwrap_or(turn.position), &turn);
            let parts = [format!(" {:6}", clipped(&caption, 6)), top, middle, bottom, pointer];
            lines.iter_mut().zip(parts).for_each(|(line, part)| *line += &format!(" {part}"));
        }
        let lines = lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty());
        lines.map(|line| format!("{line}\n")).collect()
    }
}

fn rows(board: Board, turn: &Turn<Tris>) -> [String; 3] {
    [0, 1, 2].map(|row| {
        let mut text = [' '; 7];
        for (column, &cell) in Cell::LINES[row].iter().enumerate() {
            text[2 * column + 1] = board.symbol(cell);
            if turn.chosen == cell.into() {
                (text[2 * column], text[2 * column + 2]) = ('[', ']');
            }
        }
        text.iter().collect()
    })
}
