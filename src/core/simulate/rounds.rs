//! The engine for rules that play many games at once: a game from each of several blocks makes a round.

use super::batches::Batches;
use super::run::{Engine, Run};
use super::tally::Tally;
use crate::core::dice::BLOCK;
use crate::core::game::{GAMES_ABREAST, Game, Outcome, SideBySide, Starts, mask};
use crate::core::strategy::Matchup;

/// Fewer games would leave so many lanes idle that the plain engine is quicker.
const FEWEST_GAMES: u64 = 16 * BLOCK;

/// What plays the rounds of this run, if the game, the strategies and the run allow it.
pub(super) fn rules_for<G: Game>(matchup: &Matchup<G>, run: &Run) -> Option<Box<dyn SideBySide>> {
    match *matchup.starts().positions() {
        [start]
            if run.engine != Engine::Plain
                && run.games >= FEWEST_GAMES
                && G::ended(start).is_none() =>
        {
            G::side_by_side(start, matchup.habits())
        }
        _ => None,
    }
}

pub(super) fn batches<'a, G: Game>(
    rules: &'a dyn SideBySide,
    starts: &Starts<G>,
    run: &Run,
) -> Batches<'a> {
    let (stream, is_portable) = (starts.stream(run.seed), run.engine == Engine::Portable);
    Batches::new(GAMES_ABREAST as u64, move |first_block, games, progress| {
        let (mut dice, mut tally) = (stream.lanes(first_block), Tally::default());
        for round in 0..games.min(BLOCK) {
            let playing = std::array::from_fn(|lane| mask(lane as u64 * BLOCK + round < games));
            for (outcome, games) in
                Outcome::ALL.into_iter().zip(rules.play_round(&mut dice, playing, is_portable))
            {
                tally = tally + Tally::of(outcome, games.into());
            }
            progress.step(|| tally.games())?;
        }
        Ok(tally)
    })
}
