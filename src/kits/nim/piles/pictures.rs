//! A game with piles, drawn as shrinking rows of marbles.

use super::kit::{PilesGame, PilesKit, PilesPosition};
use crate::core::game::{Record, Turn};
use crate::kits::nim::amounts::unseen_ending;
use crate::kits::nim::move_list::move_list;
use crate::kits::{Notation, Pictures};
use crate::text::join;

/// Piles that would take more columns than this are given only as numbers.
const WIDEST_PICTURE: usize = 28;

impl Pictures<PilesGame> for PilesKit {
    fn draw_game(
        &self,
        game: &Record<PilesGame>,
        names: [&str; 2],
        mistake: Option<usize>,
    ) -> String {
        move_list(self, game, names, mistake, "piles", |after| marbles(after, game.start()))
    }

    fn caption(&self, turn: &Turn<PilesGame>) -> String {
        format!("{} − {}", turn.position, self.spell_move(turn.position, turn.chosen))
    }

    fn unseen_ending(&self, end: PilesPosition) -> Option<&'static str> {
        Some(unseen_ending(end.rules().take(), end.rules().last(), end.rules().sizes(end.state())))
    }

    fn piles(&self, piles: PilesPosition) -> Vec<u32> {
        piles.rules().sizes(piles.state()).collect()
    }
}

/// `o|o..|ooooo`, with a dot for each marble that has gone since the start.
fn marbles(piles: PilesPosition, start: PilesPosition) -> String {
    let sizes = |piles: PilesPosition| piles.rules().sizes(piles.state()).map(|size| size as usize);
    if sizes(start).map(|size| size + 1).sum::<usize>() > WIDEST_PICTURE {
        return String::new();
    }
    let pile = |(now, at_start): (usize, usize)| "o".repeat(now) + &".".repeat(at_start - now);
    join(sizes(piles).zip(sizes(start)).map(pile), "|")
}
