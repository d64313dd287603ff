//! Picks the layout and the kernel that suit a run.

use super::compile::Compiled;
use super::layout::Layout;
use super::lockstep::{self, LANES};
use super::narrow::Narrow;
use super::uneven::Uneven;
use super::wide::Wide;
use crate::dice::{BLOCK, Stream};
use crate::error::Error;
use crate::simulate::run::{Engine, Run};
use crate::simulate::tally::Tally;

/// The games that a thread takes on at a time: one block for each lane of the kernel.
pub(in crate::simulate) const BATCH: u64 = LANES as u64 * BLOCK;

/// Plays one batch, given its number and how many games it has.
pub(in crate::simulate) type PlayBatch<'a> =
    Box<dyn Fn(u64, u64) -> Result<Tally, Error> + Sync + 'a>;

/// The fastest way to play batches from the start with this index, or from all the starts.
pub(in crate::simulate) fn batches<'a>(
    compiled: &'a Compiled,
    start: Option<usize>,
    stream: Stream,
    run: &Run,
) -> PlayBatch<'a> {
    let first_choice = compiled.first_choice(start);
    // The narrow layout is a copy of the table, which a few games would not repay.
    if run.games >= compiled.slots.len() as u64
        && let Some(narrow) = Narrow::new(compiled, first_choice)
    {
        return in_lockstep(narrow, stream, run.engine);
    }
    let even = Wide::new(compiled, first_choice);
    if compiled.guides.is_empty() {
        in_lockstep(even, stream, run.engine)
    } else {
        in_lockstep(Uneven { even, guides: &compiled.guides }, stream, run.engine)
    }
}

fn in_lockstep<'a>(
    layout: impl Layout + Sync + 'a,
    stream: Stream,
    engine: Engine,
) -> PlayBatch<'a> {
    Box::new(move |batch, games| {
        let first_block = batch * LANES as u64;
        Ok(match engine {
            Engine::Portable => lockstep::walk(&layout, stream, first_block, games),
            _ => lockstep::walk_fastest(&layout, stream, first_block, games),
        })
    })
}
