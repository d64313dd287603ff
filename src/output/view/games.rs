//! Single games: one drawn in full, or many in a list.

use super::rates::heading;
use super::{Grid, Picture, paragraph};
use crate::game::Outcome;
use crate::kits::Notation;
use crate::output::columns::NumberedGame;
use crate::study::Pairing;
use crate::text::grouped;

pub(crate) fn replay<G: Picture>(
    pairing: &Pairing,
    seed: u64,
    (number, game): &NumberedGame<G>,
) -> String {
    let [first, second] = pairing.labels.each_ref().map(String::as_str);
    let names = if first == second { ["first", "second"] } else { [first, second] };
    let last_marble = if G::HAS_HEAPS { ", as its opponent must take the last marble" } else { "" };
    let result = match game.outcome() {
        Some(Outcome::FirstWins) => format!("{first} (first) wins{last_marble}."),
        Some(Outcome::SecondWins) => format!("{second} (second) wins{last_marble}."),
        Some(Outcome::Draw) | None => "It is a draw.".to_owned(),
    };
    let (heading, picture) =
        (heading::<G>(pairing, pairing.heaps.as_ref()), G::picture(game, names, None));
    format!("{heading}Game {}, seed {seed}\n\n{picture}\n{}", grouped(*number), paragraph(&result))
}

pub(crate) fn list<G: Notation>(pairing: &Pairing, seed: u64, games: &[NumberedGame<G>]) -> String {
    let mut grid = Grid::new([">game", ">start", "result", "moves"]);
    for (number, game) in games {
        let result = game.outcome().map(|outcome| outcome.to_string()).unwrap_or_default();
        grid.row([grouped(*number), game.start().to_string(), result, game.to_string()]);
    }
    format!("{}Each game of seed {seed}\n{grid}", heading::<G>(pairing, pairing.heaps.as_ref()))
}
