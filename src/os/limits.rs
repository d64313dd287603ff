//! How much the system lets this process use.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// How many files and pipes may be open at once, as `ulimit -n` sets it.
#[cfg(unix)]
pub(crate) fn open_files() -> usize {
    use rustix::process::{Resource, getrlimit};

    let limit = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    usize::try_from(limit).unwrap_or(usize::MAX)
}

#[cfg(not(unix))]
pub(crate) fn open_files() -> usize {
    usize::MAX
}

/// The bytes that are free on the disk of this folder, if the system says.
#[cfg(unix)]
pub(super) fn room_on_disk(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    let has_no_inodes = disk.f_files > 0 && disk.f_favail == 0;
    Some(if has_no_inodes { 0 } else { disk.f_bavail.saturating_mul(disk.f_frsize) })
}

#[cfg(not(unix))]
pub(super) fn room_on_disk(_folder: &Path) -> Option<u64> {
    None
}

/// Whether the error says that the system has run out of processes, memory or open files.
pub(crate) fn is_shortage(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;

        if matches!(Errno::from_io_error(error), Some(Errno::MFILE | Errno::NFILE)) {
            return true;
        }
    }
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::OutOfMemory)
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_shortage_is_told_from_a_program_that_cannot_run() {
        for errno in [Errno::MFILE, Errno::NFILE, Errno::AGAIN, Errno::NOMEM] {
            assert!(is_shortage(&errno.into()), "{errno}");
        }
        for errno in [Errno::NOENT, Errno::ACCESS, Errno::NOEXEC] {
            assert!(!is_shortage(&errno.into()), "{errno}");
        }
    }
}
