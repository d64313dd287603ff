//! Picks the layout and the kernel that suit a run.

use super::compile::Compiled;
use super::faint::Faint;
use super::layout::Layout;
use super::lockstep::{self, LANES};
use super::narrow::{Medium, Small};
use super::one_lane;
use super::wide::Wide;
use crate::core::dice::{BLOCK, Stream};
use crate::core::simulate::batches::Batches;
use crate::core::simulate::run::{Engine, Run};

/// So few games would leave most lanes idle, and are played sooner one at a time.
const MOST_GAMES_IN_ONE_LANE: u64 = 4 * BLOCK;

/// The fastest way to play batches from the start with this index, or from all the starts.
pub(in crate::core::simulate) fn batches<'a>(
    compiled: &'a Compiled,
    start: Option<usize>,
    stream: Stream,
    run: &Run,
) -> Batches<'a> {
    let first_choice = compiled.first_choice(start);
    // The narrow layout is a copy of the table, which a few games would not repay.
    if run.games > MOST_GAMES_IN_ONE_LANE.max(compiled.slots.len() as u64) {
        if let Some(small) = Small::new(compiled, first_choice) {
            return walking(small, stream, run.engine);
        }
        if let Some(faint) = Faint::new(compiled, first_choice) {
            return walking(faint, stream, run.engine);
        }
        if let Some(medium) = Medium::new(compiled, first_choice) {
            return walking(medium, stream, run.engine);
        }
    }
    walking(Wide::new(compiled, first_choice), stream, run.engine)
}

fn walking<'a>(layout: impl Layout + Sync + 'a, stream: Stream, engine: Engine) -> Batches<'a> {
    Batches::new(LANES as u64, move |first_block, games, progress| {
        if games <= MOST_GAMES_IN_ONE_LANE {
            one_lane::walk(&layout, stream, first_block, games, progress)
        } else {
            lockstep::walk(&layout, engine, stream, first_block, games, progress)
        }
    })
}
