//! A child process in a group of its own, so that whatever it starts can be stopped with it.

use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::cleanup::{self, Undo, lock};
use super::orphans;
use super::sandbox::Run;

/// The group is stopped when this is dropped, or when a signal ends the program.
pub(crate) struct ProcessGroup {
    pub(super) leader: Arc<Leader>,
    _stop: Undo,
}

pub(crate) struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

/// The process that was started. It is `None` once stopped, as its id may then be another's.
pub(super) struct Leader(Mutex<Option<Box<dyn ChildWrapper>>>);

impl ProcessGroup {
    pub fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let ((leader, pipes), stop) = cleanup::with_undo(|| {
            let mut child = orphans::start_group(&mut command)?;
            let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
            let leader = Arc::new(Leader(Mutex::new(Some(child))));
            io::Result::Ok(((Arc::clone(&leader), pipes), move || leader.stop_group()))
        })?;
        let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::Error::other("it has no pipes"));
        };
        Ok((Self { leader, _stop: stop }, Pipes { stdin, stdout, stderr }))
    }

    /// Starts a run's program, in its sandbox.
    pub fn start_in(run: &Run) -> io::Result<(Self, Pipes)> {
        run.start(None, || {
            let (group, pipes) = Self::start(run.command())?;
            let id = lock(&group.leader.0).as_ref().map_or(0, |child| child.id());
            Ok(((group, pipes), id))
        })
    }

    /// How the leader ended, if it does so by the deadline.
    pub fn wait_for_exit(&self, deadline: Instant) -> Option<ExitStatus> {
        while self.leader.exit_status().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        self.leader.exit_status()
    }
}

impl Leader {
    pub fn exit_status(&self) -> Option<ExitStatus> {
        let mut child = lock(&self.0);
        // The wrapper's own `try_wait` loses the status if another process of the group is ours.
        child.as_mut()?.inner_mut().try_wait().ok()?
    }

    /// Kills the group and its orphans, which closes their pipes.
    pub fn kill_group(&self) {
        if let Some(child) = lock(&self.0).as_mut() {
            // This fails only where there is nothing left to kill.
            let _ = child.start_kill();
            orphans::kill_orphans_of(child.id());
        }
    }

    /// Kills the group, and waits until it has gone.
    fn stop_group(&self) {
        let Some(mut child) = lock(&self.0).take() else { return };
        // Either call fails only where there is nothing left to stop.
        let _ = child.start_kill();
        let _ = child.wait();
        orphans::group_stopped(child.id());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn other_children_are_left_alone_unless_orphans_are_adopted() {
        let (group, _pipes) = ProcessGroup::start(Command::new("cat")).unwrap();
        let mut other_child = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        group.leader.kill_group();
        drop(group);
        assert!(other_child.wait().unwrap().success());
    }
}
