//! How long-running work tells its caller what is going on.

use std::ops::ControlFlow;

use crate::core::exact::Step;

/// An amount of work.
#[derive(Clone, Copy)]
pub(crate) enum Work {
    Games(u64),
    Answers(u64),
    Positions(u64),
    Combinations(u64),
}

/// Hears of progress, from any thread.
pub(crate) trait Monitor: Sync {
    /// A new stage begins.
    fn begin(&self, title: &str, work: Work);
    /// This much more of the stage is done.
    fn advance(&self, amount: u64);
    /// Something that the user should know, and that is no result.
    fn note(&self, text: &str);
    /// A player has failed, and the work goes on without it.
    fn player_failed(&self, error: &str) {
        self.note(error);
    }

    /// Whether the work should stop. The command needs no such answer, since
    /// Ctrl-C ends its process.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// For work whose notes the user has seen already.
pub(crate) struct Silent;

impl Monitor for Silent {
    fn begin(&self, _title: &str, _: Work) {}

    fn advance(&self, _amount: u64) {}

    fn note(&self, _text: &str) {}
}

/// The progress callback with which exact work reports to a monitor.
pub(crate) fn exact_progress(
    monitor: &dyn Monitor,
    title: String,
) -> impl Fn(Step) -> ControlFlow<()> + Sync {
    move |step| {
        match step {
            Step::Begin(positions) => monitor.begin(&title, Work::Positions(positions)),
            Step::Done(positions) => monitor.advance(positions),
        }
        if monitor.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The progress callback with which a run of games reports to a monitor.
pub(crate) fn games_progress(monitor: &dyn Monitor) -> impl Fn(u64) -> ControlFlow<()> + Sync {
    move |games| {
        monitor.advance(games);
        if monitor.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
