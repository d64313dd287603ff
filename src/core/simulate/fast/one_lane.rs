//! Walks a compiled table one game at a time, for a batch that would leave most lanes idle.

use super::layout::Layout;
use super::transition::outcome_of;
use crate::core::dice::{BLOCK, Stream};
use crate::core::error::Error;
use crate::core::simulate::progress::Progress;
use crate::core::simulate::tally::Tally;

/// Plays games from the start of `first_block` on.
pub(super) fn walk<T: Layout>(
    layout: &T,
    stream: Stream,
    first_block: u64,
    games: u64,
    progress: &mut Progress,
) -> Result<Tally, Error> {
    let mut tally = Tally::default();
    let mut dice = stream.dice(first_block);
    for played in 0..games {
        if played.is_multiple_of(BLOCK) {
            dice = stream.dice(first_block + played / BLOCK);
        }
        let mut transition = layout.first_choice();
        while T::ending(transition) == 0 {
            let word = dice.word();
            let mut slot = [layout.pick(transition, word)];
            layout.correct(&mut slot, &[word]);
            transition = T::join(layout.follow(slot[0]));
        }
        tally.add_game(outcome_of(T::ending(transition)));
        progress.step(|| played + 1)?;
    }
    Ok(tally)
}
