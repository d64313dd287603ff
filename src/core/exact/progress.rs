//! How long exact work reports its progress, and is cancelled.

use std::ops::ControlFlow;

use crate::core::error::Error;

/// What has happened. A position counts once for each pass that is made over the game.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    /// Work begins on this many positions.
    Begin(u64),
    /// This many more of them are done.
    Done(u64),
}

/// Is called often, and from any thread. If it breaks, the work ends with
/// [`Error::Cancelled`]. Work on a graph does not call it.
pub(crate) type Progress<'a> = &'a (dyn Fn(Step) -> ControlFlow<()> + Sync);

/// For work that nobody watches.
pub(crate) const UNWATCHED: Progress = &|_| ControlFlow::Continue(());

pub(crate) fn report(step: Step, progress: Progress) -> Result<(), Error> {
    if progress(step).is_break() { Err(Error::Cancelled) } else { Ok(()) }
}
