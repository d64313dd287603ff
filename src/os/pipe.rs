//! Two things that the standard library cannot do with the pipes to a child process.

use std::process::{ChildStdin, ChildStdout};

/// Whether any process could still read what is written to the pipe.
#[cfg(unix)]
pub(super) fn has_reader(pipe: &ChildStdin) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let mut polled = [PollFd::new(pipe, PollFlags::OUT)];
    if poll(&mut polled, Some(&Timespec::default())).is_err() {
        return true;
    }
    !polled[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

/// Windows does not say, so there may be one.
#[cfg(not(unix))]
pub(super) fn has_reader(_pipe: &ChildStdin) -> bool {
    true
}

/// Makes a read fail when the pipe is empty, instead of waiting. It is for a child that has been
/// stopped, whose pipe an orphan may hold open.
#[cfg(unix)]
pub(crate) fn never_block(pipe: &ChildStdout) {
    // This fails only on a descriptor that is not open.
    let _ = rustix::io::ioctl_fionbio(pipe, true);
}

/// Windows leaves no orphans, so the pipe of a stopped child is closed.
#[cfg(not(unix))]
pub(crate) fn never_block(_pipe: &ChildStdout) {}
