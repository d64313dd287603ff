//! A game of Nim as a table, with a row for each move.

use crate::core::game::{Game, Record};
use crate::kits::Notation;
use crate::text::grid::{Grid, left, right};
use crate::text::squeezed;

/// `heading` is for the column of positions, and `picture` draws what a move leaves.
pub(super) fn move_list<G: Game>(
    notation: &impl Notation<G>,
    game: &Record<G>,
    names: [&str; 2],
    mistake: Option<usize>,
    heading: &'static str,
    picture: impl Fn(G::Position) -> String,
) -> String {
    if game.moves().is_empty() {
        return String::new();
    }
    let mut grid = Grid::new([
        right("ply"),
        left("player"),
        right(heading),
        right("takes"),
        right("leaves"),
        left(""),
    ]);
    for turn in game.turns() {
        let after = G::play(turn.position, turn.chosen);
        let remark = match after {
            None => "<- illegal".to_owned(),
            Some(_) if mistake == Some(turn.ply) => "<- the mistake".to_owned(),
            Some(after) => picture(after),
        };
        grid.row([
            turn.ply.to_string(),
            squeezed(names[turn.seat as usize], 16),
            turn.position.to_string(),
            notation.spell_move(turn.position, turn.chosen).to_string(),
            after.map_or("-".to_owned(), |position| position.to_string()),
            remark,
        ]);
    }
    grid.to_string()
}
