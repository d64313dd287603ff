//! Whether a process waits for its terminal. `/proc` shows the system call in which each of its
//! threads is blocked, with the arguments.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use procfs_core::process::{Stat, Syscall};
use procfs_core::{FromRead, ProcError};

use super::Activity;

/// A longer timer is a runtime's housekeeping, and no pause in a game.
const LONGEST_PAUSE_MS: i32 = 5_000;

/// How many files of one `poll` or `select` are looked at.
const MOST_FILES: u64 = 64;

enum Call {
    Read,
    Poll,
    Ppoll,
    Select,
    Epoll,
    Other,
}

fn call_numbered(number: i64) -> io::Result<Call> {
    match std::env::consts::ARCH {
        "x86_64" => Ok(match number {
            0 | 19 => Call::Read,
            7 => Call::Poll,
            271 => Call::Ppoll,
            23 | 270 => Call::Select,
            232 | 281 => Call::Epoll,
            _ => Call::Other,
        }),
        "aarch64" | "riscv64" | "loongarch64" => Ok(match number {
            63 | 65 => Call::Read,
            73 => Call::Ppoll,
            72 => Call::Select,
            22 => Call::Epoll,
            _ => Call::Other,
        }),
        other => Err(io::Error::other(format!("consoles cannot be played on {other} processors"))),
    }
}

pub(super) fn of_process(id: u32, terminal: &Path) -> io::Result<Activity> {
    let mut activity = Activity::Asleep;
    for entry in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
        activity = activity.max(Thread { folder: entry.path(), terminal }.activity()?);
        if activity == Activity::Reading {
            break;
        }
    }
    Ok(activity)
}

struct Thread<'a> {
    folder: PathBuf,
    terminal: &'a Path,
}

impl Thread<'_> {
    fn activity(&self) -> io::Result<Activity> {
        match self.state() {
            Some('S') => {}
            Some('R' | 'D') => return Ok(Activity::Running),
            _ => return Ok(Activity::Asleep),
        }
        let (number, arguments) = match Syscall::from_file(self.folder.join("syscall")) {
            Ok(Syscall::Blocked { syscall_number, argument_registers, .. }) => {
                (syscall_number, argument_registers)
            }
            Err(error) if self.is_hidden(&error) => {
                return Err(io::Error::other(format!(
                    "this system does not show whether a program waits for input ({error})"
                )));
            }
            _ => return Ok(Activity::Running),
        };
        let [first, second, third, fourth, fifth, _] = arguments;
        let is_pause = |timeout: u64| (0..LONGEST_PAUSE_MS).contains(&(timeout as i32));
        let has_timer = match call_numbered(number)? {
            Call::Read if self.is_terminal(first) => return Ok(Activity::Reading),
            Call::Poll if self.polls_terminal(first, second) => is_pause(third),
            Call::Ppoll if self.polls_terminal(first, second) => third != 0,
            Call::Select if self.selects_terminal(second, first) => fifth != 0,
            Call::Epoll if self.watches_terminal(first) => is_pause(fourth),
            _ => return Ok(Activity::Asleep),
        };
        Ok(if has_timer { Activity::PollingWithTimer } else { Activity::Polling })
    }

    /// `R` for running, `S` for sleeping, `D` for waiting on a disk, `Z` for ended.
    fn state(&self) -> Option<char> {
        Some(Stat::from_file(self.folder.join("stat")).ok()?.state)
    }

    /// Whether the error is more than the thread's having just ended.
    fn is_hidden(&self, error: &ProcError) -> bool {
        matches!(error, ProcError::PermissionDenied(_) | ProcError::NotFound(_))
            && self.state() == Some('S')
    }

    fn is_terminal(&self, descriptor: u64) -> bool {
        let file = fs::read_link(self.folder.join(format!("fd/{}", descriptor as i32)));
        file.is_ok_and(|file| file == self.terminal || file == Path::new("/dev/tty"))
    }

    /// `poll` takes an array of eight bytes for each file, which begin with its descriptor.
    fn polls_terminal(&self, array: u64, files: u64) -> bool {
        let entries = (0..files.min(MOST_FILES)).filter_map(|index| self.bytes(array + 8 * index));
        entries.map(u32::from_ne_bytes).any(|descriptor| self.is_terminal(descriptor.into()))
    }

    /// `select` takes a bit for each descriptor that it is to read.
    fn selects_terminal(&self, bits: u64, files: u64) -> bool {
        let bits = self.bytes(bits).map_or(0, u64::from_ne_bytes);
        (0..files.min(MOST_FILES)).any(|file| bits >> file & 1 == 1 && self.is_terminal(file))
    }

    /// The files that an `epoll` watches are listed as `tfd: 5 events: …`.
    fn watches_terminal(&self, epoll: u64) -> bool {
        let listing = fs::read_to_string(self.folder.join(format!("fdinfo/{}", epoll as i32)));
        let descriptor =
            |line: &str| line.strip_prefix("tfd:")?.split_whitespace().next()?.parse().ok();
        listing
            .unwrap_or_default()
            .lines()
            .filter_map(descriptor)
            .any(|file| self.is_terminal(file))
    }

    /// An argument that the call was given by its address.
    fn bytes<const N: usize>(&self, address: u64) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        File::open(self.folder.join("mem")).ok()?.read_exact_at(&mut bytes, address).ok()?;
        Some(bytes)
    }
}
