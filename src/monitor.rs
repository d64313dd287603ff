//! How long-running work tells its caller what is going on.

/// An amount of work.
#[derive(Clone, Copy)]
pub(crate) enum Work {
    Games(u64),
    Answers(u64),
}

/// Hears of progress, from any thread.
pub(crate) trait Monitor: Sync {
    /// A new stage begins.
    fn begin(&self, title: &str, work: Work);
    /// This much more of the stage is done.
    fn advance(&self, amount: u64);
    /// Something that the user should know, and that is no result.
    fn note(&self, text: &str);
}
