//! A game of Nim, drawn as a shrinking row of marbles.

use super::kit::{HeapGame, HeapKit, HeapPosition};
use crate::core::game::{Record, Turn};
use crate::kits::Pictures;
use crate::kits::nim::amounts::unseen_ending;
use crate::kits::nim::move_list::move_list;

/// The most marbles that are drawn one by one.
const LONGEST_BAR: u32 = 30;

impl Pictures<HeapGame> for HeapKit {
    fn draw_game(
        &self,
        game: &Record<HeapGame>,
        names: [&str; 2],
        mistake: Option<usize>,
    ) -> String {
        let picture = |after: HeapPosition| bar(after.state(), game.start().state());
        move_list(self, game, names, mistake, "heap", picture)
    }

    fn caption(&self, turn: &Turn<HeapGame>) -> String {
        format!("{} − {}", turn.position, turn.chosen)
    }

    fn unseen_ending(&self, end: HeapPosition) -> Option<&'static str> {
        Some(unseen_ending(end.rules().take, end.rules().last, [end.state()].into_iter()))
    }

    fn piles(&self, heap: HeapPosition) -> Vec<u32> {
        vec![heap.state()]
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
