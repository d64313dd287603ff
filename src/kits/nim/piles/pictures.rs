//! A game with piles, drawn as shrinking rows of marbles.

use super::kit::{PilesGame, PilesKit, PilesPosition};
use crate::game::{Game, Record, Turn};
use crate::kits::nim::amounts::unseen_ending;
use crate::kits::{Notation, Pictures};
use crate::text::grid::{Grid, left, right};
use crate::text::{join, squeezed};

/// Piles that would take more columns than this are given only as numbers.
const WIDEST_PICTURE: usize = 28;

impl Pictures<PilesGame> for PilesKit {
    fn draw_game(
        &self,
        game: &Record<PilesGame>,
        names: [&str; 2],
        mistake: Option<usize>,
    ) -> String {
        if game.moves().is_empty() {
            return String::new();
        }
        let mut grid = Grid::new([
            right("ply"),
            left("player"),
            right("piles"),
            right("takes"),
            right("leaves"),
            left(""),
        ]);
        for turn in game.turns() {
            let after = PilesGame::play(turn.position, turn.chosen);
            let remark = match after {
                None => "<- illegal".to_owned(),
                Some(_) if mistake == Some(turn.ply) => "<- the mistake".to_owned(),
                Some(after) => marbles(after, game.start()),
            };
            grid.row([
                turn.ply.to_string(),
                squeezed(names[turn.seat as usize], 16),
                turn.position.to_string(),
                self.spell_move(turn.position, turn.chosen).to_string(),
                after.map_or("-".to_owned(), |piles| piles.to_string()),
                remark,
            ]);
        }
        grid.to_string()
    }

    fn caption(&self, turn: &Turn<PilesGame>) -> String {
        format!("{} − {}", turn.position, self.spell_move(turn.position, turn.chosen))
    }

    fn unseen_ending(&self, end: PilesPosition) -> Option<&'static str> {
        Some(unseen_ending(end.rules().take(), end.rules().last(), end.rules().sizes(end.state())))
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
