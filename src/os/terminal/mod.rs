//! A child process on a pseudo-terminal, as if a person had started it there.
//!
//! Only Linux shows whether such a process is waiting for input, so elsewhere none is started.

#[cfg(target_os = "linux")]
mod activity;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod unsupported;

#[cfg(target_os = "linux")]
pub(crate) use linux::Terminal;
#[cfg(not(target_os = "linux"))]
pub(crate) use unsupported::Terminal;

/// What a program is doing. Where its threads differ, the latest in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum Activity {
    /// It waits for something other than the terminal.
    Asleep,
    /// It waits for the terminal or for a timer, whichever comes first.
    PollingWithTimer,
    /// It waits for the terminal among other things, as an event loop does.
    Polling,
    /// It computes, or waits for its turn on a processor or a disk.
    Running,
    /// It waits for the terminal alone.
    Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum Exit {
    Status(i32),
    Signal(i32),
}
