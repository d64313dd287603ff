//! Starts a program on a pseudo-terminal, talks to it, and stops all that it started.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{self, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use filedescriptor::FileDescriptor;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::OFlags;
use rustix::process::{self, Pid, WaitId, WaitIdOptions};
use rustix::termios::{self, LocalModes, OptionalActions};

use super::{Activity, Exit, activity};
use crate::os::cleanup::{self, Undo, lock};
use crate::os::orphans;
use crate::os::processes::{self, Family};
use crate::os::sandbox::Run;
use crate::text::quoted;

/// Wide enough that no program wraps a line to fit.
const SIZE: PtySize = PtySize { rows: 50, cols: 250, pixel_width: 0, pixel_height: 0 };

/// The program is stopped when this is dropped, or when a signal ends ours.
pub(crate) struct Terminal {
    /// Our end, where a person's keyboard and screen would be.
    master: File,
    /// The program's end, which shows whether it has read what we typed.
    slave: File,
    name: PathBuf,
    leader: u32,
    family: Family,
    /// Whether the leader is still to be stopped. After that, its id may be another's.
    is_alive: Arc<Mutex<bool>>,
    _stop: Undo,
}

impl Terminal {
    /// Starts a run's program, in its sandbox.
    pub fn start(run: &Run) -> io::Result<Self> {
        let pair = native_pty_system().openpty(SIZE).map_err(io::Error::other)?;
        let (Some(descriptor), Some(name)) = (pair.master.as_raw_fd(), pair.master.tty_name())
        else {
            return Err(io::Error::other("the terminal has no name"));
        };
        let master = FileDescriptor::dup(&descriptor).and_then(|copy| copy.as_file());
        let master = master.map_err(io::Error::other)?;
        rustix::io::ioctl_fionbio(&master, true)?;
        let not_controlling = OFlags::NOCTTY.bits() as i32;
        let slave = File::options().read(true).custom_flags(not_controlling).open(&name)?;
        let mut settings = termios::tcgetattr(&slave)?;
        settings.local_modes.remove(LocalModes::ECHO);
        termios::tcsetattr(&slave, OptionalActions::Now, &settings)?;

        let command = run.command();
        let (builder, slave_end) = (builder_for(&command)?, pair.slave);
        let is_alive = Arc::new(Mutex::new(true));
        let (leader, undo) = cleanup::with_undo(|| {
            let leader = orphans::start_session(|| {
                run.start(Some(&name), move || {
                    let child =
                        slave_end.spawn_command(builder).map_err(|error| match error.downcast() {
                            Ok(error) => error,
                            Err(error) => why_not_started(&command, &error.to_string()),
                        });
                    let id = child?
                        .process_id()
                        .ok_or_else(|| io::Error::other("it has no process id"))?;
                    Ok((id, id))
                })
            })?;
            let (is_alive, name) = (Arc::clone(&is_alive), name.clone());
            io::Result::Ok((leader, move || stop(leader, &name, &is_alive)))
        })?;
        Ok(Self { master, slave, name, leader, family: Family::new(leader), is_alive, _stop: undo })
    }

    /// Reads some output, and says how much. It is 0 if none came within `patience`.
    pub fn read(&mut self, buffer: &mut [u8], patience: Duration) -> usize {
        if !is_readable(&self.master, patience) {
            return 0;
        }
        self.master.read(buffer).unwrap_or(0)
    }

    /// Types the line, and presses Enter.
    pub fn type_line(&mut self, line: &str) {
        // A failure leaves the program with nothing to answer, which the caller then sees.
        let _ = self.master.write_all(format!("{line}\n").as_bytes());
    }

    /// Whether what we type may come back, as it does from a program that edits its own lines.
    pub fn echoes_by_itself(&self) -> bool {
        termios::tcgetattr(&self.slave).is_ok_and(|settings| {
            settings.local_modes.contains(LocalModes::ECHO)
                || !settings.local_modes.contains(LocalModes::ICANON)
        })
    }

    /// A program that has yet to read what we typed is never said to wait for more.
    pub fn activity(&mut self) -> io::Result<Activity> {
        // This must be asked first. A wait that is seen after it is then a new one.
        let has_input = is_readable(&self.slave, Duration::ZERO);
        let mut activity = activity::of_process(self.leader, &self.name)?;
        if activity < Activity::Running {
            for member in self.family.others() {
                // A member that we may not look into is no reason to give up.
                let of_member = activity::of_process(member, &self.name);
                activity = activity.max(of_member.unwrap_or(Activity::Asleep));
            }
        }
        Ok(if has_input && activity != Activity::Asleep { Activity::Running } else { activity })
    }

    /// How the program ended, if it has.
    pub fn exit(&self) -> Option<Exit> {
        // It is not collected yet, so that no other process can get its id.
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let leader = Pid::from_raw(self.leader as i32)?;
        let Ok(status) = process::waitid(WaitId::Pid(leader), only_look) else {
            // The system collects children by itself where SIGCHLD is ignored.
            return Some(Exit::Status(0));
        };
        let status = status?;
        status.terminating_signal().map(Exit::Signal).or(status.exit_status().map(Exit::Status))
    }
}

impl Drop for Terminal {
    /// Stopping it here, and not in the `Undo`, lets other threads start programs meanwhile.
    fn drop(&mut self) {
        stop(self.leader, &self.name, &self.is_alive);
    }
}

fn stop(leader: u32, terminal: &path::Path, is_alive: &Mutex<bool>) {
    let mut is_alive = lock(is_alive);
    if *is_alive {
        processes::kill_family(leader, terminal);
        orphans::group_stopped(leader);
        *is_alive = false;
    }
}

/// `error` is portable-pty's, which lists every folder of the search path.
fn why_not_started(command: &Command, error: &str) -> io::Error {
    let program = quoted(&command.get_program().to_string_lossy());
    io::Error::other(if !error.starts_with("Unable to spawn") {
        error.to_owned()
    } else if error.contains("not executable") {
        format!("{program} is not executable; put its interpreter first, as in python3 FILE")
    } else {
        format!("there is no program called {program}; one in this folder needs ./ in front")
    })
}

fn builder_for(command: &Command) -> io::Result<CommandBuilder> {
    let folder = match command.get_current_dir() {
        Some(folder) => path::absolute(folder)?,
        None => std::env::current_dir()?,
    };
    let mut program = PathBuf::from(command.get_program());
    if program.components().count() > 1 {
        program = path::absolute(folder.join(program))?;
    }
    let mut builder = CommandBuilder::new(program);
    builder.args(command.get_args());
    builder.cwd(folder);
    builder.env_clear();
    for (variable, value) in command.get_envs() {
        builder.env(variable, value.unwrap_or_default());
    }
    builder.env("TERM", "xterm");
    Ok(builder)
}

/// Polling a terminal also delivers whatever is still on its way from the other end.
fn is_readable(end: &File, patience: Duration) -> bool {
    let mut polled = [PollFd::new(end, PollFlags::IN)];
    let patience = Timespec::try_from(patience).unwrap_or_default();
    rustix::io::retry_on_intr(|| poll(&mut polled, Some(&patience))).is_ok()
        && polled[0].revents().contains(PollFlags::IN)
}
