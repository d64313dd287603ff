//! A game of Nim, drawn as a shrinking row of marbles.

use super::kit::{HeapGame, HeapKit, HeapPosition};
use crate::game::{Game, Record, Turn};
use crate::kits::Pictures;
use crate::kits::nim::amounts::unseen_ending;
use crate::text::grid::{Grid, left, right};
use crate::text::squeezed;

/// The most marbles that are drawn one by one.
const LONGEST_BAR: u32 = 30;

impl Pictures<HeapGame> for HeapKit {
    fn draw_game(
        &self,
        game: &Record<HeapGame>,
        names: [&str; 2],
        mistake: Option<usize>,
    ) -> String {
        if game.moves().is_empty() {
            return String::new();
        }
        let mut grid = Grid::new([
            right("ply"),
            left("player"),
            right("heap"),
            right("takes"),
            right("leaves"),
            left(""),
        ]);
        for turn in game.turns() {
            let after = HeapGame::play(turn.position, turn.chosen);
            let remark = match after {
                None => "<- illegal".to_owned(),
                Some(_) if mistake == Some(turn.ply) => "<- the mistake".to_owned(),
                Some(after) => bar(after.state(), game.start().state()),
            };
            grid.row([
                turn.ply.to_string(),
                squeezed(names[turn.seat as usize], 16),
                turn.position.to_string(),
                turn.chosen.to_string(),
                after.map_or("-".to_owned(), |heap| heap.to_string()),
                remark,
            ]);
        }
        grid.to_string()
    }

    fn caption(&self, turn: &Turn<HeapGame>) -> String {
        format!("{} − {}", turn.position, turn.chosen)
    }

    fn unseen_ending(&self, end: HeapPosition) -> Option<&'static str> {
        Some(unseen_ending(end.rules().take, end.rules().last, [end.state()].into_iter()))
    }
}

/// One `o` for each marble, or a bar to scale if the game began with too many.
fn bar(marbles: u32, at_start: u32) -> String {
    if at_start <= LONGEST_BAR {
        "o".repeat(marbles as usize)
    } else {
        "=".repeat((marbles * LONGEST_BAR).div_ceil(at_start) as usize)
    }
}
